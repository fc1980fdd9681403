// Runs before the app, and in any browser: so it is plain old JavaScript, and is not bundled.

if (
  !(
    window.WebAssembly &&
    window.OffscreenCanvas &&
    window.BroadcastChannel &&
    "".isWellFormed && // It came with Safari 16.4 and Chrome 111, as did the rest that the app uses.
    CSS.supports("container-type", "size") &&
    CSS.supports("selector(:has(a))")
  )
) {
  document.getElementById("too-old").removeAttribute("hidden");
}
