// Pyodide avoids what crashes iOS. An iPad calls itself a Mac, so Pyodide knows one by its touch
// points, which a worker is not told. The page gives them as the worker's name.

Object.defineProperty(navigator, "maxTouchPoints", { value: Number(self.name) });
