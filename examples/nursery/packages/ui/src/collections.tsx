import type { ReactNode } from 'react';
import type { Binding, Item } from './binding';
import { Button } from './Button';

interface MenuProps {
  label: string;
  items: readonly { label: string; onSelect: () => void; agent: Binding }[];
}

export function Menu({ label, items }: MenuProps) {
  return (
    <details className="menu">
      <summary>{label}</summary>
      {items.map((entry) => (
        <Button key={entry.label} role="menuitem" onClick={entry.onSelect} agent={entry.agent}>
          {entry.label}
        </Button>
      ))}
    </details>
  );
}

interface CardProps {
  title: string;
  children: ReactNode;
  onOpen?: () => void;
  onRemove?: () => void;
  agent?: { open?: Binding; remove?: Binding; item?: Item };
}

export function Card({ title, children, onOpen, onRemove, agent }: CardProps) {
  const forRow = (slot?: Binding) => slot && { ...slot, item: agent?.item };
  return (
    <article className="card">
      <h3>{title}</h3>
      {children}
      {onOpen && (
        <Button onClick={onOpen} agent={forRow(agent?.open)}>
          Open
        </Button>
      )}
      {onRemove && (
        <Button tone="danger" onClick={onRemove} agent={forRow(agent?.remove)}>
          Remove
        </Button>
      )}
    </article>
  );
}

interface PickListProps<Row> {
  label: string;
  rows: readonly Row[];
  titleOf: (row: Row) => string;
  onPick: (row: Row) => void;
  agent?: Binding;
}

export function PickList<Row extends { id: string }>({ label, rows, titleOf, onPick, agent }: PickListProps<Row>) {
  return (
    <ul aria-label={label}>
      {rows.map((row) => (
        <li key={row.id}>
          <Button onClick={() => onPick(row)} agent={agent && { ...agent, item: { key: row.id, title: titleOf(row) } }}>
            {titleOf(row)}
          </Button>
        </li>
      ))}
    </ul>
  );
}
