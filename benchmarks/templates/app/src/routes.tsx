import { createBrowserRouter, Navigate } from 'react-router';
import { AppLayout } from '@/layout/AppLayout';
import { HomePage } from '@/pages/HomePage';
__routeImports__

export const router = createBrowserRouter([
  {
    path: '/',
    element: <AppLayout />,
    children: [
      { index: true, element: <HomePage /> },
      { path: 'planner', lazy: () => import('@/pages/PlannerPage') },
__routeEntries__
    ],
  },
  { path: '*', element: <Navigate to="/" replace /> },
]);
