import type { ReactElement } from "react";

/** As an image, a drawing keeps its own styles and can run nothing. */
export const sourceOf = (svg: string) => `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;

export function Picture({ title, svg }: { title: string; svg: string }): ReactElement {
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <img alt={title} src={sourceOf(svg)} />
    </figure>
  );
}

const PAGE = { width: 780, height: 860 };

/** A tall drawing is cut into columns, as in a newspaper, so that its words can be read on one page. */
export function TallPicture({
  title,
  text,
  width,
  height,
}: {
  title: string;
  text: string;
  width: number;
  height: number;
}): ReactElement {
  const scaleIn = (columns: number) =>
    Math.min(0.8, PAGE.width / (columns * width), (columns * PAGE.height) / height);
  const columns = [1, 2, 3, 4].reduce((best, each) => (scaleIn(each) > 1.1 * scaleIn(best) ? each : best));
  const [shownWidth, cutHeight] = [width * scaleIn(columns), (height * scaleIn(columns)) / columns];
  return (
    <figure>
      <figcaption>{title}</figcaption>
      {Array.from({ length: columns }, (_, column) => -column * cutHeight).map((top) => (
        <span key={top} className="column" style={{ height: cutHeight }}>
          <img
            alt={top === 0 ? title : ""}
            src={sourceOf(text)}
            style={{ width: shownWidth, marginTop: top }}
          />
        </span>
      ))}
    </figure>
  );
}

export function Points({ items, none }: { items: string[]; none?: string }): ReactElement {
  if (items.length === 0) return <p>{none}</p>;
  return (
    <ul>
      {[...new Set(items)].map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}

/** So many at a time, as the columns of a table that must fit the page. */
export function inChunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, chunk) =>
    items.slice(chunk * size, (chunk + 1) * size),
  );
}
