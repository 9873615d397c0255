import { Menu } from '@nursery/ui';
import { Suspense } from 'react';
import { NavLink, Outlet, useNavigate } from 'react-router';
import { signOut } from '@/api/client';
import { NAVIGATION } from '@/navigation';

export function AppLayout() {
  const navigate = useNavigate();
  return (
    <>
      <nav>
        {NAVIGATION.map(({ label, route }) => (
          <NavLink key={route} to={route}>
            {label}
          </NavLink>
        ))}
        <Menu
          label="Account"
          items={[
            {
              label: 'Print this page',
              onSelect: () => window.print(),
              agent: { id: 'account.print', description: "Opens the browser's print dialog", effect: 'file' },
            },
            {
              label: 'Sign out',
              onSelect: () => signOut().then(() => navigate('/login')),
              agent: { nonAgent: "Signing out would end the assistant's own session" },
            },
          ]}
        />
      </nav>
      <main>
        <Suspense fallback={<p>Loading…</p>}>
          <Outlet />
        </Suspense>
      </main>
    </>
  );
}
