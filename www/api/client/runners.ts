// The two places where a request can run: a thread, or else the caller's own.

import { unpack } from '../base64.ts';
import { provide } from '../engine.ts';
import { SudokuError, unavailable } from '../error.ts';
import { execute } from './execute.ts';
import type { FromThread, Observer, Request, ToThread } from './messages.ts';
import { spawn } from './thread.ts';

/** Filled in by scripts/build-js.mjs. */
declare const WASM_XZ_BASE64: string;
/** thread-main.ts, bundled. */
declare const THREAD_SOURCE: string;

export interface Runner {
  /** Answers one request. Wait for it before the next. */
  run(request: Request, observer?: Observer): Promise<unknown>;
  /** Ends the request under way, if that is possible. The runner is then no longer alive. */
  kill(): void;
  alive: boolean;
}

let wasm: Promise<ArrayBuffer> | undefined;

/** A thread if one can be had, or else the caller's own. */
export async function startRunner(): Promise<Runner> {
  wasm ??= unpack(WASM_XZ_BASE64).catch((cause) => Promise.reject(unavailable(cause)));
  const bytes = await wasm;
  return startThreadRunner(bytes).catch(() => startLocalRunner(bytes));
}

async function startThreadRunner(bytes: ArrayBuffer): Promise<Runner> {
  let pending: { resolve(answer: unknown): void; reject(error: unknown): void; observer?: Observer } | undefined;

  function receive(message: FromThread): void {
    if (message.kind === 'step') pending?.observer?.(message.step);
    else if (message.kind === 'error') pending?.reject(new SudokuError(message.code, message.message));
    else pending?.resolve(message.answer);
  }

  function kill(): void {
    runner.alive = false;
    thread.terminate();
    pending?.reject(new SudokuError('internal', 'the worker stopped'));
  }

  function send(message: ToThread, observer?: Observer): Promise<unknown> {
    thread.setBusy(true);
    return new Promise<unknown>((resolve, reject) => {
      pending = { resolve, reject, observer };
      thread.post(message);
    }).finally(() => thread.setBusy(false));
  }

  const thread = spawn<ToThread, FromThread>(THREAD_SOURCE, receive, kill);
  const runner: Runner = {
    run: (request, observer) => send({ request }, observer),
    kill,
    alive: true,
  };
  await send({ wasm: bytes }).catch((error) => {
    kill();
    throw error;
  });
  return runner;
}

function startLocalRunner(bytes: ArrayBuffer): Runner {
  provide(() => new WebAssembly.Module(bytes));
  return {
    run: async (request, observer) => {
      // The page gets to paint and to take input between requests.
      await new Promise((resume) => setTimeout(resume));
      return execute(request, observer);
    },
    kill: () => {},
    alive: true,
  };
}
