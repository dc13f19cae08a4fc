/** A percentage with its count and its 95% Wilson interval. */
export function proportion(hits: number, total: number): string {
  if (total === 0) return 'none';
  const z = 1.96;
  const centre = (hits + z ** 2 / 2) / (total + z ** 2);
  const spread = (z * Math.sqrt((hits * (total - hits)) / total + z ** 2 / 4)) / (total + z ** 2);
  const percent = (share: number): string => (100 * share).toFixed(1);
  const interval = `${percent(centre - spread)}–${percent(centre + spread)}`;
  return `${percent(hits / total)}% (${hits}/${total}; ${interval})`;
}
