import type { Audited, Editable, Id, Paging, Person, Timestamp } from '@/lib/types';

export type __Thing__Status = 'draft' | 'active' | 'paused' | 'archived';
export type __Thing__Priority = 'low' | 'normal' | 'high';

/** A __words__ as the server returns it. */
export interface __Thing__ extends Audited {
  /** Shown in lists and in search results. */
  name: string;
  status: __Thing__Status;
  priority: __Thing__Priority;
  /** Whether people outside the team can see it. */
  visible: boolean;
  /** In cents, without tax. */
  amount: number;
  /** Who answers for it; absent until someone takes it on. */
  owner?: Person;
  /** When it stops being active, if it ever does. */
  expiresAt?: Timestamp | null;
  tags?: readonly string[];
}

export type __Thing__Draft = Pick<Editable<__Thing__>, 'name' | 'priority' | 'visible'>;

export interface __Thing__Query extends Paging {
  /** Matched against the name and the tags, ignoring case. */
  search: string;
  status?: __Thing__Status;
  ownerId?: Id;
}

export type __Thing__Event =
  | { type: 'created'; by: Person; at: Timestamp }
  | { type: 'renamed'; by: Person; at: Timestamp; from: string; to: string }
  | { type: 'status-changed'; by: Person; at: Timestamp; from: __Thing__Status; to: __Thing__Status }
  | { type: 'expired'; at: Timestamp };

export type __Thing__EventOf<Type extends __Thing__Event['type']> = Extract<__Thing__Event, { type: Type }>;

export interface __Thing__FieldsProps {
  draft: __Thing__Draft;
  onChange: (draft: __Thing__Draft) => void;
}

export interface __Thing__ListProps {
  rows: readonly __Thing__[];
  onRemove: (row: __Thing__) => void;
}
