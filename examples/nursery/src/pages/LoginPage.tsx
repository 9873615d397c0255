import type { FormEvent } from 'react';
import { useNavigate } from 'react-router';
import { signIn } from '@/api/client';

// This page is `outside` in oui.config.json, so its plain elements need no bindings.
export function LoginPage() {
  const navigate = useNavigate();

  async function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    await signIn(Object.fromEntries(new FormData(event.currentTarget)));
    navigate('/');
  }

  return (
    <form onSubmit={submit}>
      <input name="email" type="email" aria-label="Email" required />
      <input name="password" type="password" aria-label="Password" required />
      <button>Sign in</button>
    </form>
  );
}
