"""Alerts as a browser gets them, without Chromium's own push service."""

import json

from tests.support.waiting import eventually

# The subscription is kept in localStorage, so that it outlasts the page as a real one does.
PUSH_MANAGER = """(json) => {
    const current = () => {
        const key = localStorage.subscribedWith;
        if (!key) return null;
        const binary = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
        const { buffer } = Uint8Array.from(binary, (character) => character.charCodeAt());
        return {
            endpoint: json.endpoint,
            options: { applicationServerKey: buffer },
            toJSON: () => json,
            unsubscribe: async () => delete localStorage.subscribedWith,
        };
    };
    PushManager.prototype.getSubscription = async () => current();
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        localStorage.subscribedWith = applicationServerKey;
        return current();
    };
}"""
# A test waits on this count, since listing the notifications can race with showing one.
COUNT_SHOWN = """() => {
    self.timesShown = 0;
    registration.showNotification = async (...alert) => {
        await ServiceWorkerRegistration.prototype.showNotification.apply(registration, alert);
        timesShown += 1;
    };
}"""


def subscribe_at(page, endpoint):
    """When the browser subscribes, it gets this endpoint of the stand-in push service."""
    page.context.add_init_script(f"({PUSH_MANAGER})({json.dumps(endpoint.subscription)})")


def question(page):
    return page.get_by_role("region", name="Notifikationer")


def shown(page):
    return page.evaluate(
        """async () => (await (await navigator.serviceWorker.ready).getNotifications())
            .map(({ title, body }) => [title, body]).sort()"""
    )


def worker_of(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page.context.service_workers[0]


def push_to(page, server):
    """A function that hands the page's service worker a push, and waits until it is shown."""
    session, found = page.context.new_cdp_session(page), []
    session.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
    )
    session.send("ServiceWorker.enable")
    eventually(lambda: page.wait_for_timeout(10) or found)
    to = {"origin": server.url, "registrationId": found[0]["registrationId"]}
    worker = worker_of(page)
    worker.evaluate(COUNT_SHOWN)

    def push(alert):
        before = worker.evaluate("timesShown")
        session.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(alert)})
        eventually(lambda: worker.evaluate("timesShown") > before)

    return push


def dispatch(worker, event):
    """Only a real event may extend the worker's life, so this one's promise is awaited here."""
    worker.evaluate(
        f"""async () => {{
            let handled;
            dispatchEvent(Object.assign({event}, {{ waitUntil: (done) => (handled = done) }}));
            await handled;
        }}"""
    )


def press_notification(worker):
    first = "(await registration.getNotifications())[0]"
    dispatch(worker, f"new NotificationEvent('notificationclick', {{ notification: {first} }})")
