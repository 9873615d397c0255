import { boundControl } from '@ouispec/bindings/react';
import type { ComponentProps } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'plain' | 'primary' | 'danger';
}

export const Button = boundControl(
  ({ tone = 'plain', ...rest }: ButtonProps) => <button type="button" className={`button ${tone}`} {...rest} />,
  'Button',
  { kind: 'button', callbacks: ['onClick'], titleProps: ['aria-label', 'children'] },
);
