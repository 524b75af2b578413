from email.header import decode_header, make_header
from email.headerregistry import Address
from email.utils import getaddresses

import pytest

from hyperlinker_core.web import mail
from hyperlinker_core.web.mail import MailError, Smtp, is_this_machine, send_mail
from tests.web.mail_server import PASSWORD, make_certificate

ME, YOU = Address(addr_spec="me@example.org"), Address(addr_spec="you@example.org")

# aiosmtpd warns of its own use of a deprecated attribute.
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


def send(server, recipients=(ME,), user="", subject="News", body="Петрић"):
    smtp = Smtp("127.0.0.1", server.port, Address("Čuvar", "watch", "example.org"), user, "SECRET")
    return send_mail(smtp, recipients, subject, body)


@pytest.fixture
def trusted(tmp_path, monkeypatch):
    file, context = make_certificate(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(file))
    monkeypatch.setenv("SECRET", PASSWORD)
    return context


@pytest.mark.parametrize("way", ["starttls", "tls"])
def test_mail_goes_over_tls_with_a_login(mail_server, trusted, monkeypatch, way):
    server = mail_server(**{way: trusted})
    if way == "tls":
        monkeypatch.setattr(mail, "IMPLICIT_TLS_PORT", server.port)
    send(server, user="watch", subject="Petrić")
    assert (server.logins, server.bodies) == (["watch"], ["Петрић\n"])
    assert server.mails[0]["Subject"] == "Petrić"
    assert server.mails[0]["From"] == "Čuvar <watch@example.org>"


@pytest.mark.parametrize("way", ["starttls", "tls"])
@pytest.mark.parametrize("fault", ["unknown issuer", "another host"])
def test_a_bad_certificate_gets_neither_password_nor_mail(
    mail_server, tmp_path, monkeypatch, way, fault
):
    file, context = make_certificate(tmp_path, f"127.0.0.{1 + (fault == 'another host')}")
    server = mail_server(**{way: context})
    monkeypatch.setenv("SECRET", PASSWORD)
    if fault == "another host":
        monkeypatch.setenv("SSL_CERT_FILE", str(file))
    if way == "tls":
        monkeypatch.setattr(mail, "IMPLICIT_TLS_PORT", server.port)
    with pytest.raises(MailError, match="certificate that is not trusted"):
        send(server, user="watch")
    assert not server.logins + server.mails


def test_without_tls_no_password_is_sent_and_mail_only_to_this_machine(mail_server, monkeypatch):
    server = mail_server()
    with pytest.raises(MailError, match="offers no TLS"):
        send(server, user="watch")
    monkeypatch.setattr(mail, "is_this_machine", lambda host: False)
    with pytest.raises(MailError, match="offers no TLS"):
        send(server)
    assert not server.logins + server.mails


def test_only_loopback_counts_as_this_machine():
    hosts = ["LOCALHOST", "127.0.0.1", "::1", "localhost.example.org", "192.0.2.1"]
    assert list(map(is_this_machine, hosts)) == [True, True, True, False, False]


def test_a_wrong_password_is_named_as_such_and_not_shown(mail_server, trusted, monkeypatch):
    monkeypatch.setenv("SECRET", "swordfish")
    with pytest.raises(MailError, match="refused the login") as refusal:
        send(mail_server(starttls=trusted), user="watch")
    assert "swordfish" not in str(refusal.value)


def test_a_recipient_who_must_wait_holds_the_mail_back_for_all(mail_server):
    server = mail_server()
    server.refusals[str(YOU)] = "451 Greylisted"
    with pytest.raises(MailError, match="451 Greylisted"):
        send(server, [ME, YOU])
    assert not server.mails


def test_a_recipient_who_is_unknown_holds_nobody_up(mail_server):
    server = mail_server()
    server.refusals[str(YOU)] = "550 No such user"
    assert send(server, [YOU, ME]) == [str(YOU)]
    assert server.recipients == [[str(ME)]]
    with pytest.raises(MailError, match="550 No such user"):
        send(server, [YOU])


@pytest.mark.parametrize(
    "text", ["=?utf-8?q?a=0D=0ABcc:_x@example.org?=", 'Čuvar, "A" B. ' * 9 + "!"]
)
def test_a_subject_and_a_name_stay_text(mail_server, text):
    server = mail_server()
    named = Address(text, "me", "example.org")
    send_mail(Smtp("127.0.0.1", server.port, named), [named, YOU], text, "News")
    [received] = server.mails
    assert "Bcc" not in received
    assert received["Subject"] == text
    raw = dict(received.raw_items())
    assert str(make_header(decode_header(raw["From"]))) == f"{text} <me@example.org>"
    assert [address for _, address in getaddresses([raw["To"]])] == [str(ME), str(YOU)]


def test_a_lone_full_stop_and_a_long_line_arrive_as_they_were(mail_server):
    server, body = mail_server(), f"one\n.\nQUIT\n{'long ' * 400}end\n"
    send(server, body=body)
    assert server.bodies == [body]


def readers(count):
    return [Address(addr_spec=f"reader{number}@example.org") for number in range(count)]


@pytest.mark.parametrize(
    ("most", "answer", "sizes"),
    [
        (100, "452 Too many recipients", [100, 100, 5]),
        (100, "421 Closing", [100, 100, 5]),
        (90, "452 Too many recipients", [90, 90, 25]),
        (90, "552 Too many recipients", [90, 90, 25]),
        (90, "550 5.5.3 Too many recipients", [90, 90, 25]),
    ],
)
def test_a_long_list_goes_in_groups_and_each_gets_one_mail(mail_server, most, answer, sizes):
    server = mail_server(most=most, too_many=answer)
    assert send(server, readers(205)) == []
    assert list(map(len, server.recipients)) == sizes
    assert [each for group in server.recipients for each in group] == list(map(str, readers(205)))


@pytest.mark.parametrize("answer", ["451 Greylisted", "452 Mailbox full"])
def test_one_who_must_wait_in_a_later_group_causes_no_repeats_for_the_first(mail_server, answer):
    server = mail_server(most=2)
    server.refusals[str(YOU)] = answer
    with pytest.raises(MailError, match=answer):
        send(server, [*readers(3), YOU])
    assert not server.mails


def test_a_mailbox_that_is_full_for_good_is_not_taken_for_a_limit(mail_server):
    server = mail_server()
    server.refusals[str(YOU)] = "552 Mailbox full"
    assert send(server, [ME, YOU]) == [str(YOU)]
    assert server.recipients == [[str(ME)]]
