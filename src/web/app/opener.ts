import type { VNode } from 'preact';
import type { Result } from '../../core/result.ts';
import type { Visit } from './navigation.ts';
import type { Route } from './route.ts';

/** Gathers what a page needs and gives its screen, or the reason that its link does not work. */
export type Opener = (route: Route, visit: Visit) => Result<VNode> | Promise<Result<VNode>>;
