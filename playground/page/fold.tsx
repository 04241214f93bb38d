import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

/** Its content is made only while it is open. Once the user has opened or closed it, it stays so. */
export function Fold(props: {
  title: ComponentChildren;
  isOpen?: boolean;
  children: () => ComponentChildren;
}): JSX.Element {
  const [chosen, choose] = useState<boolean>();
  const isOpen = chosen ?? props.isOpen ?? false;
  return (
    <div class="fold">
      <button type="button" aria-expanded={isOpen} onClick={() => choose(!isOpen)}>
        {props.title}
      </button>
      {isOpen && props.children()}
    </div>
  );
}
