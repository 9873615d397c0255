import { Menu } from '@nursery/ui';
import { Suspense, useMemo } from 'react';
import { NavLink, Outlet, useLocation } from 'react-router';
import { Skeleton } from '@/components';
import { groupBy } from '@/lib/format';
import { NAVIGATION } from '@/navigation';

export function AppLayout() {
  const { pathname } = useLocation();
  const groups = useMemo(() => groupBy(NAVIGATION, (destination) => destination.group ?? ''), []);
  const current = NAVIGATION.findLast((destination) => pathname.startsWith(destination.route));

  return (
    <div className="grid min-h-screen grid-cols-[16rem_1fr] bg-white text-slate-900">
      <nav className="flex flex-col gap-4 border-r border-slate-200 p-4" aria-label="Main">
        {Object.entries(groups).map(([group, destinations]) => (
          <section key={group}>
            {group && <h2 className="text-xs font-semibold uppercase tracking-wide text-slate-500">{group}</h2>}
            {destinations.map(({ label, route }) => (
              <NavLink key={route} to={route} className={({ isActive }) => (isActive ? 'font-medium' : undefined)}>
                {label}
              </NavLink>
            ))}
          </section>
        ))}
      </nav>
      <main className="mx-auto w-full max-w-6xl p-6">
        <header className="flex items-center justify-between pb-4">
          <span className="text-sm text-slate-500">{current?.group}</span>
          <Menu
            label="Account"
            items={[
              {
                label: 'Print this page',
                onSelect: () => window.print(),
                agent: { id: 'account.print', description: 'Opens the print dialog', effect: 'file' },
              },
              {
                label: 'Sign out',
                onSelect: () => window.location.assign('/logout'),
                agent: { nonAgent: 'Only the person ends the session' },
              },
            ]}
          />
        </header>
        <Suspense fallback={<Skeleton lines={8} />}>
          <Outlet />
        </Suspense>
      </main>
    </div>
  );
}
