// @ts-check
/** @param {number[]} values */
export const median = (values) => quantile(values, 0.5);

/**
 * @param {number[]} values
 * @param {number} share
 */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 0.5))];

/**
 * Prints one figure, and beside it its target if it has one.
 * @param {string} what
 * @param {number} value
 * @param {string} unit
 * @param {{ most?: number, least?: number }} [target]
 */
export function report(what, value, unit, { most, least } = {}) {
  const met = value <= (most ?? Infinity) && value >= (least ?? -Infinity);
  const verdict = (most ?? least) ? `${most ? '≤' : '≥'} ${most ?? least}: ${met ? 'met' : 'MISSED'}` : '';
  console.log(`${what.padEnd(58)}${`${Number(value.toPrecision(3))}`.padStart(8)} ${unit.padEnd(5)}${verdict}`);
}
