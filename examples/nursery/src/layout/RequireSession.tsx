import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { getSession } from '@/api/client';
import { useResource } from '@/api/useResource';

export function RequireSession({ children }: { children: ReactNode }) {
  const { data: session } = useResource(getSession);
  if (session === undefined) return null;
  return session ? children : <Navigate to="/login" replace />;
}
