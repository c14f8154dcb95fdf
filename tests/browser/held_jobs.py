"""Keeps a page's jobs running for as long as a test needs, so that no test depends on the machine's speed."""

# Stands in for engine/jobs.js. A held job says that it is half done until it is released, and then does its real work.
# Its worker takes a lock, which the browser gives up only when the worker is gone.
_JOBS = """import { startJob as startReal } from "./jobs.js?real";
let isHeld = true;
new BroadcastChannel("release").onmessage = () => (isHeld = false);
export async function startJob(name, ...given) {
  const steps = await startReal(name, ...given);
  if (name !== "%s") return steps;
  if (!globalThis.document) navigator.locks.request(crypto.randomUUID(), () => new Promise(() => {}));
  return { next: () => (isHeld ? { value: 0.5 } : steps.next()) };
}"""
_LOCKS = "(await navigator.locks.query()).held.map(({ name }) => name)"
_UNTIL = """async (given) => {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; ) {
    const locks = %s;
    if (%s) return locks;
    await new Promise((later) => setTimeout(later, 50));
  }
  throw new Error("%s");
}"""


def hold(page, job):
    """Call it before the page is opened."""
    page.route("**/engine/jobs.js", lambda route: route.fulfill(body=_JOBS % job, content_type="text/javascript"))


def release(page):
    """Again and again, for a worker that is still loading."""
    page.evaluate("void setInterval(() => new BroadcastChannel('release').postMessage(0), 50)")


def running(page, count=1):
    """The names of the held jobs, once so many are under way in workers."""
    return page.evaluate(_UNTIL % (_LOCKS, "locks.length >= given", "The job did not start"), count)


def expect_stopped(page, jobs):
    page.evaluate(_UNTIL % (_LOCKS, "!locks.some((name) => given.includes(name))", "The job is still running"), jobs)
