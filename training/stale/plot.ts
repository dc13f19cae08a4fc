/** Precision against recall as the detector's threshold falls, as an SVG. */
import { curve, positives, type Point } from './figures.ts';
import type { Judged } from './replay.ts';

const SIDE = 400;
const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];
const MAX_POINTS = 200;

export function plot(items: readonly Judged[], threshold: number): string {
  const [points, all] = [curve(items), positives(items)];
  const place = ({ hits, flagged }: Point): string =>
    [hits / all, 1 - hits / flagged].map((share) => (SIDE * share).toFixed(1)).join(' ');
  const drawn = points.filter((_, at) => at % Math.ceil(points.length / MAX_POINTS) === 0);
  const mark = (label: string, point?: Point): string =>
    point
      ? `<g transform="translate(${place(point)})"><circle r="4"/><text x="6" y="-8">${label}</text></g>`
      : '';
  const grid = TICKS.map((tick) => {
    const at = SIDE * tick;
    return `<path d="M${at} 0V${SIDE}M0 ${at}H${SIDE}" stroke="#ddd"/>
<text x="${at}" y="${SIDE + 18}" text-anchor="middle">${tick}</text>
<text x="-8" y="${SIDE - at + 4}" text-anchor="end">${tick}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -20 480 470" width="480" font-family="sans-serif" font-size="13">
<rect x="-60" y="-20" width="480" height="470" fill="white"/>
${grid.join('\n')}
<text x="${SIDE / 2}" y="${SIDE + 40}" text-anchor="middle">Recall</text>
<text transform="translate(-42 ${SIDE / 2}) rotate(-90)" text-anchor="middle">Precision</text>
<polyline points="${drawn.map(place).join(' ')}" fill="none" stroke="#1f5fbf" stroke-width="2"/>
${mark('Exact rules', points[0])}
${mark(
  'Default',
  points.findLast((point) => point.threshold >= threshold),
)}
</svg>
`;
}
