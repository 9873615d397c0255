import { useCallback, useEffect, useState } from 'react';
import type { Method } from './types';

export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export async function request<Reply>(method: Method, path: string, body?: unknown): Promise<Reply> {
  const response = await fetch(`/api${path}`, {
    method,
    headers: { 'content-type': 'application/json' },
    body: body === undefined ? undefined : JSON.stringify(body),
  });
  if (!response.ok) throw new HttpError(response.status, await response.text());
  return (await response.json()) as Reply;
}

export function useQuery<Data>(path: string) {
  const [data, setData] = useState<Data>();
  const [error, setError] = useState<Error>();
  const reload = useCallback(() => request<Data>('GET', path).then(setData, setError), [path]);

  useEffect(() => {
    reload();
    window.addEventListener('focus', reload);
    return () => window.removeEventListener('focus', reload);
  }, [reload]);

  return { data, error, loading: !data && !error, reload };
}

export function useMutation<Args extends unknown[]>(send: (...args: Args) => Promise<unknown>, onDone?: () => void) {
  const [busy, setBusy] = useState(false);

  async function run(...args: Args) {
    setBusy(true);
    try {
      await send(...args);
      onDone?.();
    } finally {
      setBusy(false);
    }
  }

  return { run, busy };
}
