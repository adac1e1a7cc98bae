import type { ReactElement } from "react";

/** As an image, a drawing keeps its own styles and can run nothing. */
export function Picture({ title, svg }: { title: string; svg: string }): ReactElement {
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <img alt={title} src={`data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`} />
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
