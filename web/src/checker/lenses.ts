// Opening the camera. The lens that a phone picks often cannot focus close, so there is a switch.

import { failure } from "../python";
import { saved } from "../saved";
import { isString } from "../shapes";

const SIZE = { width: { ideal: 1920 }, height: { ideal: 1080 } };

/** The id of the lens that was chosen, if one was. */
export const lens = saved("browser", "lens", "", isString);

export async function openCamera(): Promise<MediaStream> {
  const open = (which: MediaTrackConstraints) =>
    navigator.mediaDevices.getUserMedia({ video: { ...SIZE, ...which } });
  const anyBackLens = () => open({ facingMode: "environment" });
  try {
    const exact = lens.peek();
    return await (exact ? open({ deviceId: { exact } }).catch(anyBackLens) : anyBackLens());
  } catch (error) {
    const isDenied = error instanceof DOMException && error.name === "NotAllowedError";
    throw isDenied
      ? failure("CAMERA_DENIED", "CAMERA_DENIED_WHY")
      : failure("NO_CAMERA", "NO_CAMERA_WHY");
  }
}

function facesBack(device: MediaDeviceInfo) {
  const facing = (device as InputDeviceInfo).getCapabilities?.().facingMode;
  return facing?.length ? facing.includes("environment") : !/front|전면/i.test(device.label);
}

/** The back lens that comes after the one in use, or nothing if there is no other. */
export async function nextLens(stream: MediaStream) {
  const devices = await navigator.mediaDevices.enumerateDevices();
  const ids = devices
    .filter((device) => device.kind === "videoinput" && facesBack(device))
    .map((device) => device.deviceId);
  // Start from the chosen lens, so that the next tap skips one that fails to open.
  const inUse = ids.includes(lens.peek())
    ? lens.peek()
    : stream.getVideoTracks()[0]?.getSettings().deviceId;
  return ids.length > 1 ? ids[(ids.indexOf(inUse ?? "") + 1) % ids.length] : undefined;
}
