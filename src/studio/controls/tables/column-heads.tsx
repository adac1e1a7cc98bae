import type { ReactElement, ReactNode } from "react";

type Props = {
  names: string[];
  /** The names of further columns, which hold numbers. */
  numeric?: string[];
  /** Further cells, after the named ones. */
  children?: ReactNode;
};

export function ColumnHeads({ names, numeric = [], children }: Props): ReactElement {
  return (
    <thead>
      <tr>
        {[...names, ...numeric].map((name, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a name that the user chose may repeat another
          <th key={index} scope="col" className={index < names.length ? undefined : "numeric"}>
            {name}
          </th>
        ))}
        {children}
      </tr>
    </thead>
  );
}
