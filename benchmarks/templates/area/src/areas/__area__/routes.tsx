import { lazy } from 'react';
import type { RouteObject } from 'react-router';
import { __Area__Layout } from './__Area__Layout';

__pageImports__

export const routesOf__Area__: RouteObject[] = [
  {
    path: '__area__',
    element: <__Area__Layout />,
    children: [
__pageEntries__
    ],
  },
];
