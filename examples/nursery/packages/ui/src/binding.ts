export type Effect =
  | 'view'
  | 'selection'
  | 'edit'
  | 'file'
  | { kind: 'navigate'; to: string }
  | { kind: 'open'; container: string }
  | { kind: 'mutate'; operation: string }
  | { kind: 'job'; estimatedDuration?: string; timeoutMs?: number }
  | { kind: 'transaction'; operation?: string; approvalMinutes?: number };

export interface Item {
  key: string;
  title: string;
}

export type Binding =
  | { id: string; description: string; title?: string; effect?: Effect; destructive?: boolean; item?: Item }
  | { nonAgent: string };
