import type { JSX } from 'solid-js';
import { listAsDue } from './due-titles.ts';
import './due.css';

interface Props {
  title: string;
  detail?: string;
  urgent?: boolean;
  /** The buttons that settle it. */
  children?: JSX.Element;
}

export function DueCard(props: Props): JSX.Element {
  listAsDue(() => props.title);
  return (
    <li class="due-card" classList={{ urgent: props.urgent }}>
      <h3>{props.title}</h3>
      <small>{props.detail}</small>
      <div class="actions">{props.children}</div>
    </li>
  );
}
