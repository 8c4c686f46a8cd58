export type Values = Record<string, string | number | undefined>;

/** @internal Fills in each `{name}` that has a value. */
export const fill = (template: string, values: Values) =>
  template.replace(
    /\{(\w+)\}/g,
    (whole, name) => `${(Object.keys(values).includes(name) ? values[name] : whole) ?? whole}`,
  );
