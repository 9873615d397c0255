import type { Timestamp } from './types';

const DATE = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });
const MONEY = new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR' });

export const formatDate = (moment: Timestamp) => DATE.format(new Date(moment));
export const formatMoney = (cents: number) => MONEY.format(cents / 100);
export const formatCount = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

export function groupBy<Row>(rows: readonly Row[], keyOf: (row: Row) => string): Record<string, Row[]> {
  const groups: Record<string, Row[]> = {};
  for (const row of rows) (groups[keyOf(row)] ??= []).push(row);
  return groups;
}
