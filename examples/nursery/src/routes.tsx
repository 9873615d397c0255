import { lazy } from 'react';
import { createBrowserRouter, Navigate } from 'react-router';
import { AppLayout } from '@/layout/AppLayout';
import { RequireSession } from '@/layout/RequireSession';
import { LoginPage } from '@/pages/LoginPage';
import { OrdersPage } from '@/pages/orders/OrdersPage';
import { OverviewPage } from '@/pages/OverviewPage';
import { PlantPage } from '@/pages/plant/PlantPage';
import { PlantsPage } from '@/pages/plants/PlantsPage';
import { SettingsPage } from '@/pages/SettingsPage';

const PlannerPage = lazy(() => import('@/pages/PlannerPage'));

export const router = createBrowserRouter([
  { path: '/login', element: <LoginPage /> },
  {
    path: '/',
    element: (
      <RequireSession>
        <AppLayout />
      </RequireSession>
    ),
    children: [
      { index: true, element: <OverviewPage /> },
      { path: 'plants', element: <PlantsPage /> },
      { path: 'plants/:plantId', element: <PlantPage /> },
      { path: 'planner', element: <PlannerPage /> },
      { path: 'orders', element: <OrdersPage /> },
      { path: 'settings', element: <SettingsPage /> },
    ],
  },
  { path: '*', element: <Navigate to="/" replace /> },
]);
