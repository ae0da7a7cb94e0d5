"""Web Push and webhooks, against a stand-in on loopback."""

import json
import time
from contextlib import closing

import pytest

from app.alerts import courier, due, herald
from app.alerts.hosts import check_address
from app.settings import Settings
from rules.core import Malformed
from tests.support.clients import Client, Party, refusal
from tests.support.process import tableside
from tests.support.server import Server, wait_for
from tests.support.services import Device, Service


@pytest.fixture
def service(tmp_path, monkeypatch):
    with Service(tmp_path) as service:
        monkeypatch.setenv("SSL_CERT_FILE", str(service.certificate))
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setattr(herald, "ROUND_SECONDS", 0.03)
        monkeypatch.setattr(due, "GRACE_SECONDS", 0)
        monkeypatch.setattr(courier, "FIRST_BACK_OFF_SECONDS", 0.05)
        yield service
        service.answering.set()
        service.shutdown()


@pytest.fixture
def site(tmp_path, service):
    with Server(tmp_path, alert_hosts=service.host) as server:
        yield server


def settle(server, rounds=4):
    """Waits until the server has made some more rounds, and has nothing left under way."""
    herald_, made = server.site.herald, []
    listeners = herald_.store.listeners
    herald_.store.listeners = lambda: made.append(1) or listeners()
    wait_for(lambda: len(made) > rounds and not herald_._under_way)
    del herald_.store.listeners


def test_a_turn_is_pushed_once_signed_and_encrypted_and_only_to_someone_who_is_not_looking(site, service):
    party = Party(site, players=2, title="Friday")
    phone = Device(service, party["peacekeepers"])
    with closing(party["peacekeepers"].socket()) as socket:
        socket.drain()
        party.answer("alien", "place", card="rome")
        settle(site)
        assert phone.alerts() == []
    wait_for(phone.alerts)
    settle(site)
    site.restart()
    settle(site)
    url = f"{site.url}/r/{party.code}"
    assert phone.alerts() == [{"title": "Friday: Alien Terror", "body": "It is your turn.", "url": url}]
    party.answer("peacekeepers", "evacuate", zone="zone-rome")
    party.answer("alien", "discard", card="cairo")
    wait_for(lambda: len(phone.alerts()) == 2)


def test_two_processes_send_it_once_and_a_backup_keeps_the_key(site, service, tmp_path):
    with Server(tmp_path, alert_hosts=service.host) as twin:
        phone = Device(service, Party(site, players=2).host)
        wait_for(phone.alerts)
        settle(site)
        settle(twin)
    assert len(phone.alerts()) == 1
    assert tableside("backup", tmp_path / "copy.db", "--data", tmp_path).exit_code == 0
    assert tableside("restore", tmp_path / "copy.db", "--data", tmp_path / "elsewhere").exit_code == 0
    with Server(tmp_path / "elsewhere") as restored:
        assert Client(restored).http.get("/push").text == phone.server_key


def test_a_request_and_a_timer_that_is_running_out_are_pushed(site, service, monkeypatch):
    monkeypatch.setattr(due, "SHARE_OF_A_TIMER_LEFT", 1)
    party = Party(site, players=2)
    alien, peacekeepers = Device(service, party.host), Device(service, party["peacekeepers"])
    party.host.do("timer", seconds=600)
    party.newcomer().do("claim", seat="alien")
    wait_for(lambda: len(alien.alerts()) == 3 and peacekeepers.alerts())
    assert {alert["body"] for alert in alien.alerts()} == {
        "It is your turn.",
        "Your time is nearly up.",
        "The table needs your answer.",
    }
    assert [alert["body"] for alert in peacekeepers.alerts()] == ["The table needs your answer."]


def test_a_failing_service_is_tried_again_and_a_429_is_honoured(site, service):
    service.answers = [(500, {}), (429, {"retry-after": "1"})]
    phone = Device(service, Party(site, players=2).host)
    wait_for(lambda: len(phone.alerts()) == 3)
    settle(site)
    _first, limited, last = service.received
    assert last.at - limited.at >= 1


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_subscription_is_dropped(site, service, status):
    service.answers = [(status, {})]
    phone = Device(service, Party(site, players=2).host)
    wait_for(lambda: phone.alerts() and not site.site.herald.store.listeners()[1])


def test_a_redirect_is_not_followed_and_a_service_that_hangs_holds_up_no_move(site, service):
    service.answers = [(307, {"location": f"https://{service.host}/elsewhere"})]
    service.answering.clear()
    party = Party(site, players=2)
    phone = Device(service, party.host)
    wait_for(phone.alerts)
    party.answer("alien", "place", card="rome")
    assert site.site.herald._under_way, "the move landed while the alert still hung"
    service.answering.set()
    settle(site)
    assert [request.path for request in service.received] == [phone.path]


@pytest.mark.parametrize(
    ("path", "field"), [("/api/webhooks/1/a", "content"), ("/services/T/B/x", "text"), ("/our-topic", None)]
)
def test_a_webhook_says_whose_turn_it_is_and_mentions_nobody(site, service, path, field):
    party = Party(site, players=2, start=False)
    party.host.do("rename", name="@everyone <!here> <@1>").do("webhook", url=f"https://{service.host}{path}")
    party.host.do("start")
    (request,) = wait_for(lambda: service.received)
    words = json.loads(request.body)[field] if field else request.body.decode()
    assert ("The table is waiting for" in words, words.endswith(f"/r/{party.code}")) == (True, True)
    assert set("@<>").isdisjoint(words)
    assert path not in party.host.get().text + party["peacekeepers"].get().text


def test_a_push_is_in_its_readers_language_and_a_webhook_in_the_hosts(site, service):
    party = Party(site, players=2, start=False)
    phone = Device(service, party.host.reading("es"))
    party.host.http.get("/language/de")
    party.host.do("webhook", url=f"https://{service.host}/our-topic").do("start")
    assert wait_for(phone.alerts)[0]["body"] == "Du bist dran."
    posted = wait_for(lambda: [one.body.decode() for one in service.received if one.path == "/our-topic"])
    assert "Der Tisch wartet auf" in posted[0]


def test_only_the_host_sets_a_webhook_and_one_that_is_gone_is_dropped(site, service):
    service.answers = [(404, {})]
    party, url = Party(site, players=2), f"https://{service.host}/gone"
    assert party["peacekeepers"].post("webhook", url=url).status_code == 403
    assert "begins with https://" in refusal(party.host.post("webhook", url=f"http://{service.host}/gone"))
    party.host.do("webhook", url=url)
    wait_for(lambda: "no longer exists" in party.host.feed())
    assert party.room.roster.webhook == ""


def test_unsound_keys_are_refused_and_a_subscription_can_be_stopped(site, service):
    party = Party(site, players=2, start=False)
    phone = Device(service, party.host)
    for keys in ({"p256dh": "AAAA"}, {"p256dh": "B" * 87}, {"p256dh": "é"}):
        assert "not sound" in refusal(party.host.http.post("/push", data=phone.fields | keys))
    assert party.host.http.post("/push/stop", data=phone.fields).status_code == 204
    party.host.do("start")
    settle(site)
    assert phone.alerts() == []


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/x", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/x", True),
        ("https://WEB.push.apple.com:443/x", True),
        ("https://discord.com/api/webhooks/1/x", True),
        ("http://ntfy.sh/topic", False),
        ("https://ntfy.sh:8443/topic", False),
        ("https://ntfy.sh.example.test/topic", False),
        ("https://notntfy.sh/topic", False),
        ("https://examplepush.apple.com/x", False),
        ("https://ntfy.sh@example.test/", False),
        ("https://example.test\\.push.apple.com/", False),
        ("https://localhost/", False),
        ("https://[", False),
    ],
)
def test_the_server_calls_only_listed_hosts_over_https(url, allowed):
    try:
        check_address(url, Settings().alert_hosts)
    except Malformed:
        assert not allowed
    else:
        assert allowed


def test_a_retry_after_may_be_a_date():
    assert (
        50
        < courier._seconds(time.strftime("%a, %d %b %Y %H:%M:%S GMT", time.gmtime(time.time() + 100)))
        <= 100
    )
