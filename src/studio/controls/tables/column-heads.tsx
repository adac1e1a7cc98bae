import type { ReactElement, ReactNode } from "react";

/** `children` are further cells, after the named ones. */
export function ColumnHeads({ names, children }: { names: string[]; children?: ReactNode }): ReactElement {
  return (
    <thead>
      <tr>
        {names.map((name, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a name that the user chose may repeat another
          <th key={index} scope="col">
            {name}
          </th>
        ))}
        {children}
      </tr>
    </thead>
  );
}
