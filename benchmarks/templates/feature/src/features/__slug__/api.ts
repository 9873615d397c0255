import { useEffect, useMemo, useState } from 'react';
import { request, useQuery } from '@/lib/http';
import type { Id, Listing } from '@/lib/types';
import type { __Thing__, __Thing__Draft, __Thing__Query } from './types';

const BASE = '/__slug__';
const TYPING_PAUSE_MS = __number__0;

export const create__Thing__ = (draft: __Thing__Draft) => request<__Thing__>('POST', BASE, draft);
export const delete__Thing__ = (id: Id) => request<void>('DELETE', `${BASE}/${id}`);

export function update__Thing__(id: Id, changes: Partial<__Thing__> | Record<string, unknown>) {
  return request<__Thing__>('PUT', `${BASE}/${id}`, changes);
}

function queryString({ search, status, ownerId, page, size }: __Thing__Query): string {
  const parameters = new URLSearchParams({ offset: String((page - 1) * size), limit: String(size) });
  if (search.trim()) parameters.set('q', search.trim());
  if (status) parameters.set('status', status);
  if (ownerId) parameters.set('owner', ownerId);
  return parameters.toString();
}

/** Waits for a pause in typing before it asks the server. */
export function use__Thing__List(query: __Thing__Query) {
  const wanted = queryString(query);
  const [settled, setSettled] = useState(wanted);

  useEffect(() => {
    const timer = window.setTimeout(() => setSettled(wanted), TYPING_PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [wanted]);

  const { data, ...state } = useQuery<Listing<__Thing__>>(`${BASE}?${settled}`);
  const rows = useMemo(() => data?.rows.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt)) ?? [], [data]);
  return { ...state, rows, total: data?.total ?? 0 };
}

export function use__Thing__(id: Id) {
  const query = useQuery<__Thing__>(`${BASE}/${id}`);

  useEffect(() => {
    if (query.data) document.title = `${query.data.name} · __Title__`;
  }, [query.data]);

  return query;
}
