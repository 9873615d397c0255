import { Button } from '@nursery/ui';
import { request } from '@/lib/http';

export default function Legacy__page__Page() {
  return (
    <section>
__controls__
    </section>
  );
}
