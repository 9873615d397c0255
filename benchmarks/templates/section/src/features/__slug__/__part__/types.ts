import type { Audited, Id, Person, Problems, Timestamp } from '@/lib/types';
import type { __Neighbour__Status } from '@/features/__neighbour__';
import type { __Thing__ } from '../types';

export type __Section__Cadence = 'daily' | 'weekly' | 'monthly';

/** What a person may change under __Part__. */
export interface __Section__Settings {
  /** Where notices about it are sent. */
  contact: string;
  /** No more entries than this are accepted in one period. */
  limit: number;
  cadence: __Section__Cadence;
  /** While false, entries are kept but nothing is sent. */
  enabled: boolean;
}

export interface __Section__Entry extends Audited {
  title: string;
  note?: string;
  /** In cents; negative for a correction. */
  amount: number;
  done: boolean;
  dueAt: Timestamp | null;
  assignee?: Person;
  /** The record that this entry came from, if any. */
  source?: { id: Id; name: string; status: __Neighbour__Status };
}

export interface __Section__Reply {
  settings: __Section__Settings;
  entries: __Section__Entry[];
  /** Changes with every save, so that a stale write can be refused. */
  revision: number;
}

export interface __Section__Totals {
  count: number;
  done: number;
  overdue: number;
  amount: number;
  byMonth: ReadonlyArray<readonly [month: string, amount: number]>;
}

export type __Section__Change =
  | { type: 'loaded'; settings: __Section__Settings }
  | { type: 'edited'; changes: Partial<__Section__Settings> }
  | { type: 'saved' };

export interface __Section__State {
  settings: __Section__Settings;
  problems: Problems<__Section__Settings>;
  dirty: boolean;
}

export interface __Section__Props {
  record: __Thing__;
}
