// Whether a saved value has the shape that this version expects. The build composes these too.

export type Fits = (value: unknown) => boolean;

export const isString: Fits = (value) => typeof value === "string";
export const isNumber: Fits = (value) => typeof value === "number";
export const isBoolean: Fits = (value) => typeof value === "boolean";
export const isNull: Fits = (value) => value === null;

export const either =
  (...shapes: Fits[]): Fits =>
  (value) =>
    shapes.some((fits) => fits(value));

export const optional = (fits: Fits) => either((value) => value === undefined, fits);

export const listOf =
  (fits: Fits): Fits =>
  (value) =>
    Array.isArray(value) && value.every(fits);

export const having =
  (fields: Record<string, Fits>): Fits =>
  (value) =>
    value === Object(value) &&
    Object.entries(fields).every(([name, fits]) => fits(Object(value)[name]));
