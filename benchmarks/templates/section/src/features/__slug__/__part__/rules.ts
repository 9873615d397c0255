import { groupBy } from '@/lib/format';
import type { Problems } from '@/lib/types';
import type { __Section__Entry, __Section__Settings, __Section__Totals } from './types';

export const LIMITS = { min: 1, max: __number__ * 10 } as const;

export const CADENCES = [
  { value: 'daily', label: 'Every day' },
  { value: 'weekly', label: 'Every week' },
  { value: 'monthly', label: 'Every month' },
] as const;

export const DEFAULTS: __Section__Settings = { contact: '', limit: __number__, cadence: 'weekly', enabled: false };

const EMAIL = /^[^\s@]+@[^\s@]+\.[a-z]{2,}$/i;

export function problemsOf(settings: __Section__Settings): Problems<__Section__Settings> {
  const problems: Problems<__Section__Settings> = {};
  if (settings.enabled && !EMAIL.test(settings.contact)) {
    problems.contact = 'Give an address that notices can be sent to.';
  }
  if (!Number.isInteger(settings.limit)) {
    problems.limit = 'The limit is a whole number.';
  } else if (settings.limit < LIMITS.min || settings.limit > LIMITS.max) {
    problems.limit = `The limit lies between ${LIMITS.min} and ${LIMITS.max}.`;
  }
  return problems;
}

export function isOverdue(entry: __Section__Entry, now = Date.now()): boolean {
  return !entry.done && entry.dueAt !== null && Date.parse(entry.dueAt) < now;
}

const sum = (entries: readonly __Section__Entry[]) => entries.reduce((total, entry) => total + entry.amount, 0);

export function totalsOf(entries: readonly __Section__Entry[]): __Section__Totals {
  const months = groupBy(entries, (entry) => entry.createdAt.slice(0, 7));
  return {
    count: entries.length,
    done: entries.filter((entry) => entry.done).length,
    overdue: entries.filter((entry) => isOverdue(entry)).length,
    amount: sum(entries),
    byMonth: Object.keys(months)
      .sort()
      .map((month) => [month, sum(months[month])] as const),
  };
}
