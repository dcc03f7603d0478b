SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.queue_ruling() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN INSERT INTO ruling_order (game_id, number) VALUES (NEW.game_id, NEW.number); RETURN NULL; END $$;
CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = TG_TABLE_NAME || ' is append-only'; END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.activity (
    player_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    at text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    done_by text NOT NULL,
    detail text NOT NULL
);
CREATE TABLE public.acts (
    id text NOT NULL COLLATE pg_catalog."C",
    at text NOT NULL COLLATE pg_catalog."C",
    arbiter_id text COLLATE pg_catalog."C",
    act text NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.backups (
    number integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    began_at text NOT NULL COLLATE pg_catalog."C",
    held_until text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL,
    fault text
);
CREATE TABLE public.blocks (
    player_id text NOT NULL COLLATE pg_catalog."C",
    blocked_id text NOT NULL COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.card_makers (
    player_id text NOT NULL COLLATE pg_catalog."C",
    maker_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.checkpoints (
    follower text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    rewinds integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.closed_invites (
    game_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.damage_marks (
    game_id text NOT NULL COLLATE pg_catalog."C",
    seq integer,
    reached integer NOT NULL,
    released_at text COLLATE pg_catalog."C"
);
CREATE TABLE public.declared_outages (
    id text NOT NULL COLLATE pg_catalog."C",
    began_at text NOT NULL COLLATE pg_catalog."C",
    ended_at text NOT NULL COLLATE pg_catalog."C",
    declared_at text NOT NULL COLLATE pg_catalog."C",
    declared_by text COLLATE pg_catalog."C",
    reason text NOT NULL,
    repaid integer NOT NULL
);
CREATE TABLE public.destinations (
    id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    slot text NOT NULL COLLATE pg_catalog."C",
    address text NOT NULL,
    address_hash text COLLATE pg_catalog."C",
    format text,
    secret text NOT NULL,
    subscribed boolean DEFAULT true NOT NULL,
    paused boolean DEFAULT false NOT NULL,
    last_error text,
    failures integer DEFAULT 0 NOT NULL,
    ready_at text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    claimed_until text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    refused_since text COLLATE pg_catalog."C",
    expires_at text COLLATE pg_catalog."C",
    prior_recovery_hash text COLLATE pg_catalog."C"
);
CREATE TABLE public.device_links (
    player_id text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    expires_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.disputes (
    id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL,
    verdict text NOT NULL,
    created_at text NOT NULL COLLATE pg_catalog."C",
    ruling text,
    ruled_at text COLLATE pg_catalog."C"
);
CREATE TABLE public.event_order (
    "position" bigint NOT NULL,
    game_id text COLLATE pg_catalog."C",
    seq integer NOT NULL
);
CREATE TABLE public.events (
    game_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    type text NOT NULL,
    at text NOT NULL COLLATE pg_catalog."C",
    data text NOT NULL,
    hash text NOT NULL,
    CONSTRAINT ck_events_seq CHECK ((seq >= 1))
);
CREATE TABLE public.first_turns (
    game_id text NOT NULL COLLATE pg_catalog."C",
    seat integer NOT NULL,
    arrived boolean NOT NULL,
    due_at text COLLATE pg_catalog."C"
);
CREATE TABLE public.former_names (
    player_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    name text NOT NULL,
    until text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.game_states (
    game_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    turn integer,
    deadline text COLLATE pg_catalog."C",
    clock_from text NOT NULL COLLATE pg_catalog."C",
    updated_at text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    visibility text NOT NULL COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C",
    listing text NOT NULL,
    rematch_of text COLLATE pg_catalog."C",
    free_seats integer DEFAULT 0 NOT NULL,
    score text DEFAULT ''::text NOT NULL,
    strangers integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL COLLATE pg_catalog."C",
    secret text NOT NULL,
    invite text NOT NULL,
    bot_seed text NOT NULL,
    visibility text NOT NULL,
    idempotency_hash text COLLATE pg_catalog."C",
    request_hash text,
    rematch_of text COLLATE pg_catalog."C"
);
CREATE TABLE public.heartbeat (
    id integer NOT NULL,
    beat_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.heeded_awards (
    projection text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL
);
CREATE TABLE public.hidden_statements (
    game_id text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.holds (
    game_id text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    began_at text NOT NULL COLLATE pg_catalog."C",
    ended_at text COLLATE pg_catalog."C"
);
CREATE TABLE public.holidays (
    player_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    began_at text NOT NULL COLLATE pg_catalog."C",
    ends_at text NOT NULL COLLATE pg_catalog."C",
    logged integer NOT NULL
);
CREATE TABLE public.host_choices (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.idle_turns (
    game_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    idle_from text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.invitations (
    hash text NOT NULL COLLATE pg_catalog."C",
    uses_left integer NOT NULL,
    expires_at text NOT NULL COLLATE pg_catalog."C",
    made_by text COLLATE pg_catalog."C"
);
CREATE TABLE public.join_codes (
    code text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    expires_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.leaderboard (
    player_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.league_members (
    league_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    joined_at text NOT NULL COLLATE pg_catalog."C",
    withdrawn integer NOT NULL,
    pupil integer NOT NULL
);
CREATE TABLE public.leagues (
    id text NOT NULL COLLATE pg_catalog."C",
    organiser_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    invite text NOT NULL,
    terms text NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C",
    paused_at text COLLATE pg_catalog."C",
    nudged_at text COLLATE pg_catalog."C",
    due_at text COLLATE pg_catalog."C",
    founder_id text COLLATE pg_catalog."C",
    ends_at text COLLATE pg_catalog."C",
    final_at text COLLATE pg_catalog."C"
);
CREATE TABLE public.left_out (
    projection text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.mail_confirmations (
    hash text NOT NULL COLLATE pg_catalog."C",
    destination_id text NOT NULL COLLATE pg_catalog."C",
    expires_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.mail_quotas (
    hash text NOT NULL COLLATE pg_catalog."C",
    used integer NOT NULL,
    expires_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.mail_server (
    id integer NOT NULL,
    last_error text,
    failures integer DEFAULT 0 NOT NULL,
    ready_at text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.mailed_codes (
    hash text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    expires_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.meetings (
    player_id text NOT NULL COLLATE pg_catalog."C",
    opponent_id text NOT NULL COLLATE pg_catalog."C",
    ended_at text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    lead integer NOT NULL
);
CREATE TABLE public.memberships (
    player_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    seat integer,
    status text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    ended_at text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.messages (
    id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL,
    at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.newcomers (
    invited_to text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.notice_preferences (
    player_id text NOT NULL COLLATE pg_catalog."C",
    muted text NOT NULL,
    quiet_start text,
    quiet_end text,
    time_zone text NOT NULL
);
CREATE TABLE public.nudges (
    player_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    mark text NOT NULL,
    at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.outage_losses (
    outage_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    at text NOT NULL COLLATE pg_catalog."C",
    loss text NOT NULL
);
CREATE TABLE public.outages (
    began_at text NOT NULL COLLATE pg_catalog."C",
    ended_at text NOT NULL COLLATE pg_catalog."C",
    repaid_at text COLLATE pg_catalog."C"
);
CREATE TABLE public.outbox (
    id text NOT NULL COLLATE pg_catalog."C",
    destination_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    game_id text COLLATE pg_catalog."C",
    seq integer NOT NULL,
    kind text NOT NULL,
    deadline text COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C",
    planned_at text NOT NULL COLLATE pg_catalog."C",
    due_at text NOT NULL COLLATE pg_catalog."C",
    attempts integer NOT NULL,
    lane text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.pack_holders (
    player_id text NOT NULL COLLATE pg_catalog."C",
    pack_id text NOT NULL COLLATE pg_catalog."C",
    since text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.packs (
    id text NOT NULL COLLATE pg_catalog."C",
    maker_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    language text NOT NULL,
    items text NOT NULL,
    invite text NOT NULL
);
CREATE TABLE public.pairing_rulings (
    pairing_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    arbiter_id text NOT NULL COLLATE pg_catalog."C",
    at text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL
);
CREATE TABLE public.pairings (
    id text NOT NULL COLLATE pg_catalog."C",
    league_id text NOT NULL COLLATE pg_catalog."C",
    round integer NOT NULL,
    first_id text NOT NULL COLLATE pg_catalog."C",
    second_id text COLLATE pg_catalog."C",
    opened_at text COLLATE pg_catalog."C",
    closes_at text COLLATE pg_catalog."C",
    game_id text COLLATE pg_catalog."C",
    games integer NOT NULL,
    came_id text COLLATE pg_catalog."C",
    settled text COLLATE pg_catalog."C",
    closed_at text COLLATE pg_catalog."C",
    no_show integer
);
CREATE TABLE public.picture_uses (
    used_by text NOT NULL COLLATE pg_catalog."C",
    picture_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.pictures (
    id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C",
    jpeg bytea NOT NULL
);
CREATE TABLE public.plans (
    game_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    seat integer NOT NULL,
    plan text NOT NULL,
    spent integer NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL COLLATE pg_catalog."C",
    name text,
    recovery_hash text COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C",
    role text DEFAULT 'player'::text NOT NULL,
    suspended integer DEFAULT 0 NOT NULL,
    name_locked_until text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    manager_id text COLLATE pg_catalog."C",
    saved_recovery_hash text COLLATE pg_catalog."C",
    language text,
    browser_language text,
    "character" text,
    only_game text
);
CREATE TABLE public.presence (
    player_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    worker text NOT NULL COLLATE pg_catalog."C",
    seen_at text NOT NULL COLLATE pg_catalog."C",
    seen_seq integer NOT NULL
);
CREATE TABLE public.push_keys (
    id integer NOT NULL,
    private_key text NOT NULL
);
CREATE TABLE public.rate_counts (
    key text NOT NULL COLLATE pg_catalog."C",
    used integer NOT NULL,
    ends_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.rating_steps (
    player_id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    at text NOT NULL COLLATE pg_catalog."C",
    games integer NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    formula integer DEFAULT 1 NOT NULL,
    ruling integer
);
CREATE TABLE public.refusals (
    game_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    at text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    code text NOT NULL,
    target integer,
    rank text
);
CREATE TABLE public.replies (
    dispute_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    text text NOT NULL,
    at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.reports (
    id text NOT NULL COLLATE pg_catalog."C",
    reporter_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    game_id text COLLATE pg_catalog."C",
    message_id text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL,
    created_at text NOT NULL COLLATE pg_catalog."C",
    closed_at text COLLATE pg_catalog."C",
    kind text DEFAULT 'chat'::text NOT NULL,
    text text,
    name text,
    former_names text DEFAULT '[]'::text NOT NULL,
    expires_at text COLLATE pg_catalog."C"
);
CREATE TABLE public.rest (
    id integer NOT NULL,
    since text NOT NULL COLLATE pg_catalog."C",
    called_at text COLLATE pg_catalog."C"
);
CREATE TABLE public.results (
    player_id text NOT NULL COLLATE pg_catalog."C",
    ended_at text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    outcome text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL COLLATE pg_catalog."C",
    books integer NOT NULL,
    asks integer NOT NULL,
    catches integer NOT NULL
);
CREATE TABLE public.reveals (
    dispute_id text NOT NULL COLLATE pg_catalog."C",
    arbiter_id text NOT NULL COLLATE pg_catalog."C",
    at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.roll (
    worker text NOT NULL COLLATE pg_catalog."C",
    heard_to text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.ruling_order (
    game_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    "position" bigint,
    seq integer
);
CREATE TABLE public.rulings (
    game_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    dispute_id text COLLATE pg_catalog."C",
    seq integer,
    decision text,
    void integer NOT NULL,
    arbiter_id text COLLATE pg_catalog."C",
    at text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL,
    winners text
);
CREATE TABLE public.schema_compatibility (
    revision text NOT NULL COLLATE pg_catalog."C",
    oldest text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.service_failures (
    service text NOT NULL COLLATE pg_catalog."C",
    failures integer NOT NULL,
    first_at text NOT NULL COLLATE pg_catalog."C",
    last_at text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL
);
CREATE TABLE public.setbacks (
    ended_at text NOT NULL COLLATE pg_catalog."C",
    began_at text COLLATE pg_catalog."C"
);
CREATE TABLE public.shares (
    game_id text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE UNLOGGED TABLE public.signals (
    id bigint NOT NULL,
    topics text NOT NULL
);
CREATE UNLOGGED SEQUENCE public.signals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.signals_id_seq OWNED BY public.signals.id;
CREATE TABLE public.signing_keys (
    number integer NOT NULL,
    public_key text NOT NULL COLLATE pg_catalog."C",
    added_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.tokens (
    id text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    label text NOT NULL,
    created_at text NOT NULL COLLATE pg_catalog."C",
    scope text DEFAULT 'account'::text NOT NULL,
    retry_hash text COLLATE pg_catalog."C"
);
CREATE TABLE public.traces (
    player_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    at text NOT NULL COLLATE pg_catalog."C",
    noted_at text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    detail text NOT NULL
);
CREATE TABLE public.unplaced_events (
    id bigint NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL
);
CREATE SEQUENCE public.unplaced_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.unplaced_events_id_seq OWNED BY public.unplaced_events.id;
CREATE TABLE public.voids (
    game_id text NOT NULL COLLATE pg_catalog."C",
    at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.workers (
    id text NOT NULL COLLATE pg_catalog."C",
    alive_at text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY public.signals ALTER COLUMN id SET DEFAULT nextval('public.signals_id_seq'::regclass);
ALTER TABLE ONLY public.unplaced_events ALTER COLUMN id SET DEFAULT nextval('public.unplaced_events_id_seq'::regclass);
INSERT INTO public.activity VALUES ('x8km5q87ha59h3', 1, '2026-03-01T12:00:00.000Z', 'signed_up', 'you', '');
INSERT INTO public.activity VALUES ('pt92cqp7ymzr8q', 1, '2026-03-01T12:00:00.000Z', 'signed_up', 'you', '');
INSERT INTO public.activity VALUES ('76szkyxjf3hrrj', 1, '2026-03-01T12:00:00.000Z', 'signed_up', 'you', '');
INSERT INTO public.activity VALUES ('j2uuj6224sn6rd', 1, '2026-03-01T12:00:00.000Z', 'signed_up', 'you', '');
INSERT INTO public.activity VALUES ('j2uuj6224sn6rd', 2, '2026-03-01T12:00:00.000Z', 'role_changed', 'operator', 'arbiter');
INSERT INTO public.activity VALUES ('f9k3azm4fqdad3', 1, '2026-04-01T03:30:00.000Z', 'signed_up', 'you', '');
INSERT INTO public.activity VALUES ('f9k3azm4fqdad3', 2, '2026-04-01T03:30:00.000Z', 'suspended', 'arbiter', 'The name');
INSERT INTO public.activity VALUES ('929thga6nja5fg', 1, '2026-04-01T03:30:00.000Z', 'signed_up', 'you', '');
INSERT INTO public.activity VALUES ('31b39749815f4f', 1, '2026-04-01T03:30:00.000Z', 'made_by_organiser', 'organiser', '');
INSERT INTO public.activity VALUES ('x8km5q87ha59h3', 2, '2026-04-01T03:30:00.000Z', 'email_confirmed', 'you', '');
INSERT INTO public.activity VALUES ('x8km5q87ha59h3', 3, '2026-04-01T03:30:00.000Z', 'email_confirmed', 'you', '');
INSERT INTO public.activity VALUES ('x8km5q87ha59h3', 4, '2026-04-01T03:30:00.000Z', 'token_made', 'you', 'A program');
INSERT INTO public.acts VALUES ('qdftpqe5urnt67', '2026-04-01T03:30:00.000Z', 'j2uuj6224sn6rd', 'suspend', 'f9k3azm4fqdad3', 'The name');
INSERT INTO public.alembic_version VALUES ('0026');
INSERT INTO public.blocks VALUES ('x8km5q87ha59h3', 'f9k3azm4fqdad3', '2026-04-01T03:30:00.000Z');
INSERT INTO public.card_makers VALUES ('31b39749815f4f', 'x8km5q87ha59h3');
INSERT INTO public.checkpoints VALUES ('ratings', 221, 0);
INSERT INTO public.checkpoints VALUES ('results', 221, 0);
INSERT INTO public.declared_outages VALUES ('5ecedumse2s9ks', '2026-03-02T01:30:00.000Z', '2026-03-02T02:30:00.000Z', '2026-03-02T03:30:00.000Z', NULL, 'The site could not be reached.', 1);
INSERT INTO public.destinations VALUES ('me664w6kvj8dvs', 'x8km5q87ha59h3', 'mail', 'former-000000001', 'former@example.org', '7f1246c701a7f4004ce1defeca7b3df30e975dcffece24b8620f8b4626c2e771', NULL, '', false, false, NULL, 0, '', '', NULL, '2026-04-15T03:30:00.000Z', NULL);
INSERT INTO public.destinations VALUES ('wb424tur3kajrc', 'x8km5q87ha59h3', 'mail', 'confirmed', 'ann@example.org', '438c4c7afe600cdf1e455c369bec76dc970fc8ca463447c7b387a347f3c79331', NULL, '9vf6yjex3h27tg9dgkwynby64b', true, false, NULL, 0, '', '', NULL, NULL, NULL);
INSERT INTO public.destinations VALUES ('x983qnrc3vcchs', 'x8km5q87ha59h3', 'push', '5egczbk4nu3d3j', 'http://127.0.0.1:44197/push/f758bb98119fdf2a', '0b95cef63346edfadfe70fe4df46f1c3ed5d939ee0376c45735b8aa3957532a7', NULL, 'BPqjZlEQGNz3vVu1W2M5I_YuERB_hNcsZIJYHTqC6x-EuAaRwmXjJYgOnb29-Yk2w2-MPcSIFdGtQPXnhpbX-nw 70dSE230TAAfWWQ7rhbGZA', true, false, NULL, 0, '', '', NULL, NULL, NULL);
INSERT INTO public.destinations VALUES ('9njhd9fepqwbhz', '76szkyxjf3hrrj', 'webhook', '', 'https://hooks.test/cy', NULL, 'standard', 'whsec_UUGRe1tMo1+V6yRtKBpwYsCr7Dwwq5jLrEPtKYLDH18=', true, false, NULL, 0, '', '', NULL, NULL, NULL);
INSERT INTO public.device_links VALUES ('76szkyxjf3hrrj', '6e192c4035c6737c60cc79e0b82d05b2cc95927b737a023d9b8beda401b31d2c', '2026-04-01T03:40:00.000Z');
INSERT INTO public.disputes VALUES ('jhzdhvkxnkd74c', 'r2ar79jrvevjbt', 4, 'pt92cqp7ymzr8q', 'That looks fishy', 'valid', '2026-04-01T03:30:00.000Z', 'Agreed', '2026-04-01T03:30:00.000Z');
INSERT INTO public.disputes VALUES ('srfr86r8j6qw8x', 'ck537f8dmjaauw', 4, 'pt92cqp7ymzr8q', 'That looks fishy', 'valid', '2026-04-01T03:30:00.000Z', 'Agreed', '2026-04-01T03:30:00.000Z');
INSERT INTO public.disputes VALUES ('bf8f3g6vdaeag3', 'r2ar79jrvevjbt', 5, 'x8km5q87ha59h3', 'Nobody has ruled on this', 'valid', '2026-04-01T03:30:00.000Z', NULL, NULL);
INSERT INTO public.event_order VALUES (1, 'u2pk4sh3atmba9', 1);
INSERT INTO public.event_order VALUES (2, 'u2pk4sh3atmba9', 2);
INSERT INTO public.event_order VALUES (3, 'u2pk4sh3atmba9', 3);
INSERT INTO public.event_order VALUES (4, 'u2pk4sh3atmba9', 4);
INSERT INTO public.event_order VALUES (5, 'u2pk4sh3atmba9', 5);
INSERT INTO public.event_order VALUES (6, 'u2pk4sh3atmba9', 6);
INSERT INTO public.event_order VALUES (7, 'u2pk4sh3atmba9', 7);
INSERT INTO public.event_order VALUES (8, 'u2pk4sh3atmba9', 8);
INSERT INTO public.event_order VALUES (9, 'u2pk4sh3atmba9', 9);
INSERT INTO public.event_order VALUES (10, 'u2pk4sh3atmba9', 10);
INSERT INTO public.event_order VALUES (11, 'u2pk4sh3atmba9', 11);
INSERT INTO public.event_order VALUES (12, 'u2pk4sh3atmba9', 12);
INSERT INTO public.event_order VALUES (13, 'u2pk4sh3atmba9', 13);
INSERT INTO public.event_order VALUES (14, 'u2pk4sh3atmba9', 14);
INSERT INTO public.event_order VALUES (15, 'u2pk4sh3atmba9', 15);
INSERT INTO public.event_order VALUES (16, 'u2pk4sh3atmba9', 16);
INSERT INTO public.event_order VALUES (17, 'u2pk4sh3atmba9', 17);
INSERT INTO public.event_order VALUES (18, 'u2pk4sh3atmba9', 18);
INSERT INTO public.event_order VALUES (19, 'u2pk4sh3atmba9', 19);
INSERT INTO public.event_order VALUES (20, 'h64rhfkuxq2edt', 1);
INSERT INTO public.event_order VALUES (21, 'h64rhfkuxq2edt', 2);
INSERT INTO public.event_order VALUES (22, 'h64rhfkuxq2edt', 3);
INSERT INTO public.event_order VALUES (23, 'xcejephrsjyvu9', 1);
INSERT INTO public.event_order VALUES (24, 'xcejephrsjyvu9', 2);
INSERT INTO public.event_order VALUES (25, 'xcejephrsjyvu9', 3);
INSERT INTO public.event_order VALUES (26, 'xcejephrsjyvu9', 4);
INSERT INTO public.event_order VALUES (27, 'xcejephrsjyvu9', 5);
INSERT INTO public.event_order VALUES (28, 'h64rhfkuxq2edt', 4);
INSERT INTO public.event_order VALUES (29, 'h64rhfkuxq2edt', 5);
INSERT INTO public.event_order VALUES (30, 'r2ar79jrvevjbt', 1);
INSERT INTO public.event_order VALUES (31, 'r2ar79jrvevjbt', 2);
INSERT INTO public.event_order VALUES (32, 'r2ar79jrvevjbt', 3);
INSERT INTO public.event_order VALUES (33, 'ck537f8dmjaauw', 1);
INSERT INTO public.event_order VALUES (34, 'ck537f8dmjaauw', 2);
INSERT INTO public.event_order VALUES (35, 'ck537f8dmjaauw', 3);
INSERT INTO public.event_order VALUES (36, 'r2ar79jrvevjbt', 4);
INSERT INTO public.event_order VALUES (37, 'r2ar79jrvevjbt', 5);
INSERT INTO public.event_order VALUES (38, 'r2ar79jrvevjbt', 6);
INSERT INTO public.event_order VALUES (39, 'r2ar79jrvevjbt', 7);
INSERT INTO public.event_order VALUES (40, 'ck537f8dmjaauw', 4);
INSERT INTO public.event_order VALUES (41, 'ck537f8dmjaauw', 5);
INSERT INTO public.event_order VALUES (42, 'ck537f8dmjaauw', 6);
INSERT INTO public.event_order VALUES (43, 'ck537f8dmjaauw', 7);
INSERT INTO public.event_order VALUES (44, '938bxtbzdvewqt', 1);
INSERT INTO public.event_order VALUES (45, '938bxtbzdvewqt', 2);
INSERT INTO public.event_order VALUES (46, '938bxtbzdvewqt', 3);
INSERT INTO public.event_order VALUES (47, '938bxtbzdvewqt', 4);
INSERT INTO public.event_order VALUES (48, '938bxtbzdvewqt', 5);
INSERT INTO public.event_order VALUES (49, '828sejdt6wdkz3', 1);
INSERT INTO public.event_order VALUES (50, '828sejdt6wdkz3', 2);
INSERT INTO public.event_order VALUES (51, '828sejdt6wdkz3', 3);
INSERT INTO public.event_order VALUES (52, '828sejdt6wdkz3', 4);
INSERT INTO public.event_order VALUES (53, '828sejdt6wdkz3', 5);
INSERT INTO public.event_order VALUES (54, '2aeg93qph3bzj6', 1);
INSERT INTO public.event_order VALUES (55, '2aeg93qph3bzj6', 2);
INSERT INTO public.event_order VALUES (56, '2aeg93qph3bzj6', 3);
INSERT INTO public.event_order VALUES (57, '2aeg93qph3bzj6', 4);
INSERT INTO public.event_order VALUES (58, '2aeg93qph3bzj6', 5);
INSERT INTO public.event_order VALUES (59, '2aeg93qph3bzj6', 6);
INSERT INTO public.event_order VALUES (60, '2aeg93qph3bzj6', 7);
INSERT INTO public.event_order VALUES (61, '2aeg93qph3bzj6', 8);
INSERT INTO public.event_order VALUES (62, '2aeg93qph3bzj6', 9);
INSERT INTO public.event_order VALUES (63, '2aeg93qph3bzj6', 10);
INSERT INTO public.event_order VALUES (64, '2aeg93qph3bzj6', 11);
INSERT INTO public.event_order VALUES (65, '2aeg93qph3bzj6', 12);
INSERT INTO public.event_order VALUES (66, '2aeg93qph3bzj6', 13);
INSERT INTO public.event_order VALUES (67, '2aeg93qph3bzj6', 14);
INSERT INTO public.event_order VALUES (68, '2aeg93qph3bzj6', 15);
INSERT INTO public.event_order VALUES (69, '2aeg93qph3bzj6', 16);
INSERT INTO public.event_order VALUES (70, '2aeg93qph3bzj6', 17);
INSERT INTO public.event_order VALUES (71, '2aeg93qph3bzj6', 18);
INSERT INTO public.event_order VALUES (72, '2aeg93qph3bzj6', 19);
INSERT INTO public.event_order VALUES (73, '2aeg93qph3bzj6', 20);
INSERT INTO public.event_order VALUES (74, '2aeg93qph3bzj6', 21);
INSERT INTO public.event_order VALUES (75, '2aeg93qph3bzj6', 22);
INSERT INTO public.event_order VALUES (76, '2aeg93qph3bzj6', 23);
INSERT INTO public.event_order VALUES (77, '2aeg93qph3bzj6', 24);
INSERT INTO public.event_order VALUES (78, '2aeg93qph3bzj6', 25);
INSERT INTO public.event_order VALUES (79, '2aeg93qph3bzj6', 26);
INSERT INTO public.event_order VALUES (80, '2aeg93qph3bzj6', 27);
INSERT INTO public.event_order VALUES (81, '2aeg93qph3bzj6', 28);
INSERT INTO public.event_order VALUES (82, '2aeg93qph3bzj6', 29);
INSERT INTO public.event_order VALUES (83, '2aeg93qph3bzj6', 30);
INSERT INTO public.event_order VALUES (84, '2aeg93qph3bzj6', 31);
INSERT INTO public.event_order VALUES (85, '2aeg93qph3bzj6', 32);
INSERT INTO public.event_order VALUES (86, '2aeg93qph3bzj6', 33);
INSERT INTO public.event_order VALUES (87, '2aeg93qph3bzj6', 34);
INSERT INTO public.event_order VALUES (88, '2aeg93qph3bzj6', 35);
INSERT INTO public.event_order VALUES (89, '2aeg93qph3bzj6', 36);
INSERT INTO public.event_order VALUES (90, '2aeg93qph3bzj6', 37);
INSERT INTO public.event_order VALUES (91, '2aeg93qph3bzj6', 38);
INSERT INTO public.event_order VALUES (92, '2aeg93qph3bzj6', 39);
INSERT INTO public.event_order VALUES (93, '2aeg93qph3bzj6', 40);
INSERT INTO public.event_order VALUES (94, '2aeg93qph3bzj6', 41);
INSERT INTO public.event_order VALUES (95, '2aeg93qph3bzj6', 42);
INSERT INTO public.event_order VALUES (96, '2aeg93qph3bzj6', 43);
INSERT INTO public.event_order VALUES (97, '2aeg93qph3bzj6', 44);
INSERT INTO public.event_order VALUES (98, '2aeg93qph3bzj6', 45);
INSERT INTO public.event_order VALUES (99, '2aeg93qph3bzj6', 46);
INSERT INTO public.event_order VALUES (100, '2aeg93qph3bzj6', 47);
INSERT INTO public.event_order VALUES (101, '2aeg93qph3bzj6', 48);
INSERT INTO public.event_order VALUES (102, '2aeg93qph3bzj6', 49);
INSERT INTO public.event_order VALUES (103, '2aeg93qph3bzj6', 50);
INSERT INTO public.event_order VALUES (104, '2aeg93qph3bzj6', 51);
INSERT INTO public.event_order VALUES (105, '2aeg93qph3bzj6', 52);
INSERT INTO public.event_order VALUES (106, '2aeg93qph3bzj6', 53);
INSERT INTO public.event_order VALUES (107, 'fw8b6n9s36c3jb', 1);
INSERT INTO public.event_order VALUES (108, 'fw8b6n9s36c3jb', 2);
INSERT INTO public.event_order VALUES (109, 'fw8b6n9s36c3jb', 3);
INSERT INTO public.event_order VALUES (110, 'fw8b6n9s36c3jb', 4);
INSERT INTO public.event_order VALUES (111, 'fw8b6n9s36c3jb', 5);
INSERT INTO public.event_order VALUES (112, 'fw8b6n9s36c3jb', 6);
INSERT INTO public.event_order VALUES (113, 'fw8b6n9s36c3jb', 7);
INSERT INTO public.event_order VALUES (114, 'fw8b6n9s36c3jb', 8);
INSERT INTO public.event_order VALUES (115, 'fw8b6n9s36c3jb', 9);
INSERT INTO public.event_order VALUES (116, 'fw8b6n9s36c3jb', 10);
INSERT INTO public.event_order VALUES (117, 'fw8b6n9s36c3jb', 11);
INSERT INTO public.event_order VALUES (118, 'fw8b6n9s36c3jb', 12);
INSERT INTO public.event_order VALUES (119, 'fw8b6n9s36c3jb', 13);
INSERT INTO public.event_order VALUES (120, 'fw8b6n9s36c3jb', 14);
INSERT INTO public.event_order VALUES (121, 'fw8b6n9s36c3jb', 15);
INSERT INTO public.event_order VALUES (122, 'fw8b6n9s36c3jb', 16);
INSERT INTO public.event_order VALUES (123, 'fw8b6n9s36c3jb', 17);
INSERT INTO public.event_order VALUES (124, 'fw8b6n9s36c3jb', 18);
INSERT INTO public.event_order VALUES (125, 'fw8b6n9s36c3jb', 19);
INSERT INTO public.event_order VALUES (126, 'fw8b6n9s36c3jb', 20);
INSERT INTO public.event_order VALUES (127, 'fw8b6n9s36c3jb', 21);
INSERT INTO public.event_order VALUES (128, 'fw8b6n9s36c3jb', 22);
INSERT INTO public.event_order VALUES (129, 'fw8b6n9s36c3jb', 23);
INSERT INTO public.event_order VALUES (130, 'fw8b6n9s36c3jb', 24);
INSERT INTO public.event_order VALUES (131, 'fw8b6n9s36c3jb', 25);
INSERT INTO public.event_order VALUES (132, 'fw8b6n9s36c3jb', 26);
INSERT INTO public.event_order VALUES (133, 'fw8b6n9s36c3jb', 27);
INSERT INTO public.event_order VALUES (134, 'fw8b6n9s36c3jb', 28);
INSERT INTO public.event_order VALUES (135, 'fw8b6n9s36c3jb', 29);
INSERT INTO public.event_order VALUES (136, 'fw8b6n9s36c3jb', 30);
INSERT INTO public.event_order VALUES (137, 'fw8b6n9s36c3jb', 31);
INSERT INTO public.event_order VALUES (138, 'fw8b6n9s36c3jb', 32);
INSERT INTO public.event_order VALUES (139, 'fw8b6n9s36c3jb', 33);
INSERT INTO public.event_order VALUES (140, 'fw8b6n9s36c3jb', 34);
INSERT INTO public.event_order VALUES (141, 'fw8b6n9s36c3jb', 35);
INSERT INTO public.event_order VALUES (142, 'fw8b6n9s36c3jb', 36);
INSERT INTO public.event_order VALUES (143, 'fw8b6n9s36c3jb', 37);
INSERT INTO public.event_order VALUES (144, 'fw8b6n9s36c3jb', 38);
INSERT INTO public.event_order VALUES (145, 'fw8b6n9s36c3jb', 39);
INSERT INTO public.event_order VALUES (146, 'fw8b6n9s36c3jb', 40);
INSERT INTO public.event_order VALUES (147, 'fw8b6n9s36c3jb', 41);
INSERT INTO public.event_order VALUES (148, 'fw8b6n9s36c3jb', 42);
INSERT INTO public.event_order VALUES (149, 'fw8b6n9s36c3jb', 43);
INSERT INTO public.event_order VALUES (150, 'fw8b6n9s36c3jb', 44);
INSERT INTO public.event_order VALUES (151, 'fw8b6n9s36c3jb', 45);
INSERT INTO public.event_order VALUES (152, 'fw8b6n9s36c3jb', 46);
INSERT INTO public.event_order VALUES (153, 'fw8b6n9s36c3jb', 47);
INSERT INTO public.event_order VALUES (154, 'fw8b6n9s36c3jb', 48);
INSERT INTO public.event_order VALUES (155, 'fw8b6n9s36c3jb', 49);
INSERT INTO public.event_order VALUES (156, 'fw8b6n9s36c3jb', 50);
INSERT INTO public.event_order VALUES (157, 'k5kprzqk99r3dy', 1);
INSERT INTO public.event_order VALUES (158, 'k5kprzqk99r3dy', 2);
INSERT INTO public.event_order VALUES (159, '58nhd56d4svf2v', 1);
INSERT INTO public.event_order VALUES (160, '58nhd56d4svf2v', 2);
INSERT INTO public.event_order VALUES (161, '58nhd56d4svf2v', 3);
INSERT INTO public.event_order VALUES (162, '58nhd56d4svf2v', 4);
INSERT INTO public.event_order VALUES (163, '58nhd56d4svf2v', 5);
INSERT INTO public.event_order VALUES (164, '58nhd56d4svf2v', 6);
INSERT INTO public.event_order VALUES (165, '58nhd56d4svf2v', 7);
INSERT INTO public.event_order VALUES (166, '58nhd56d4svf2v', 8);
INSERT INTO public.event_order VALUES (167, '58nhd56d4svf2v', 9);
INSERT INTO public.event_order VALUES (168, '58nhd56d4svf2v', 10);
INSERT INTO public.event_order VALUES (169, '58nhd56d4svf2v', 11);
INSERT INTO public.event_order VALUES (170, '58nhd56d4svf2v', 12);
INSERT INTO public.event_order VALUES (171, '58nhd56d4svf2v', 13);
INSERT INTO public.event_order VALUES (172, '58nhd56d4svf2v', 14);
INSERT INTO public.event_order VALUES (173, '58nhd56d4svf2v', 15);
INSERT INTO public.event_order VALUES (174, '58nhd56d4svf2v', 16);
INSERT INTO public.event_order VALUES (175, '58nhd56d4svf2v', 17);
INSERT INTO public.event_order VALUES (176, '58nhd56d4svf2v', 18);
INSERT INTO public.event_order VALUES (177, '58nhd56d4svf2v', 19);
INSERT INTO public.event_order VALUES (178, '58nhd56d4svf2v', 20);
INSERT INTO public.event_order VALUES (179, '58nhd56d4svf2v', 21);
INSERT INTO public.event_order VALUES (180, '58nhd56d4svf2v', 22);
INSERT INTO public.event_order VALUES (181, '58nhd56d4svf2v', 23);
INSERT INTO public.event_order VALUES (182, '58nhd56d4svf2v', 24);
INSERT INTO public.event_order VALUES (183, '58nhd56d4svf2v', 25);
INSERT INTO public.event_order VALUES (184, '58nhd56d4svf2v', 26);
INSERT INTO public.event_order VALUES (185, '58nhd56d4svf2v', 27);
INSERT INTO public.event_order VALUES (186, '58nhd56d4svf2v', 28);
INSERT INTO public.event_order VALUES (187, '58nhd56d4svf2v', 29);
INSERT INTO public.event_order VALUES (188, 'ym4qjytqxa33k6', 1);
INSERT INTO public.event_order VALUES (189, 'ym4qjytqxa33k6', 2);
INSERT INTO public.event_order VALUES (190, 'ym4qjytqxa33k6', 3);
INSERT INTO public.event_order VALUES (191, 'ym4qjytqxa33k6', 4);
INSERT INTO public.event_order VALUES (192, 'ym4qjytqxa33k6', 5);
INSERT INTO public.event_order VALUES (193, 'ym4qjytqxa33k6', 6);
INSERT INTO public.event_order VALUES (194, 'ym4qjytqxa33k6', 7);
INSERT INTO public.event_order VALUES (195, 'ym4qjytqxa33k6', 8);
INSERT INTO public.event_order VALUES (196, 'ym4qjytqxa33k6', 9);
INSERT INTO public.event_order VALUES (197, 'ym4qjytqxa33k6', 10);
INSERT INTO public.event_order VALUES (198, 'mywx29qtp82h5y', 1);
INSERT INTO public.event_order VALUES (199, 'mywx29qtp82h5y', 2);
INSERT INTO public.event_order VALUES (200, 'mywx29qtp82h5y', 3);
INSERT INTO public.event_order VALUES (201, 'mywx29qtp82h5y', 4);
INSERT INTO public.event_order VALUES (202, 'b8bekgvcnvgwpe', 1);
INSERT INTO public.event_order VALUES (203, 'b8bekgvcnvgwpe', 2);
INSERT INTO public.event_order VALUES (204, 'b8bekgvcnvgwpe', 3);
INSERT INTO public.event_order VALUES (205, 'b8bekgvcnvgwpe', 4);
INSERT INTO public.event_order VALUES (206, 'c9j5qpsxjqfwga', 1);
INSERT INTO public.event_order VALUES (207, 'r33rrbhhxcqyxp', 1);
INSERT INTO public.event_order VALUES (208, NULL, 0);
INSERT INTO public.event_order VALUES (209, NULL, 0);
INSERT INTO public.event_order VALUES (210, NULL, 0);
INSERT INTO public.event_order VALUES (211, NULL, 0);
INSERT INTO public.event_order VALUES (212, 'ak5k7yhvxsyr82', 1);
INSERT INTO public.event_order VALUES (213, 'ak5k7yhvxsyr82', 2);
INSERT INTO public.event_order VALUES (214, 'ak5k7yhvxsyr82', 3);
INSERT INTO public.event_order VALUES (215, 'ak5k7yhvxsyr82', 4);
INSERT INTO public.event_order VALUES (216, 'jvapz6rybfcfyd', 1);
INSERT INTO public.event_order VALUES (217, 'jvapz6rybfcfyd', 2);
INSERT INTO public.event_order VALUES (218, 'jvapz6rybfcfyd', 3);
INSERT INTO public.event_order VALUES (219, 'jvapz6rybfcfyd', 4);
INSERT INTO public.event_order VALUES (220, 'csv32h5u3drjx6', 1);
INSERT INTO public.event_order VALUES (221, 'hubmfpymbt6h7m', 1);
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 1, 'created', '2026-03-01T12:00:00.000Z', '{"commitment":"006c38bbdb56d153ca862aa6b4d334562ce3a63afcbd6344dd02c694c2fe5bef","host":"x8km5q87ha59h3","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"sealed":true,"seats":2,"turn_seconds":3600,"version":1}', '9a9a05dff252e2c81fb8eaca32b87ac48814042ea53249282273d98c86ba1028');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 2, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e0","player":"pt92cqp7ymzr8q"}', 'aca372ef951248339cf3b3f101da45d2889db14f762889a8824c4532093ea72c');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 3, 'started', '2026-03-01T12:00:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x8km5q87ha59h3"},{"player":"pt92cqp7ymzr8q"}]}', 'c6dd8dfad29fa8e3e1407d937e60f7f70e53f405cda204e131f06c9ccae96c24');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 4, 'extended', '2026-03-01T12:00:00.000Z', '{"by":1,"cause":"player","deadline":"2026-03-01T14:00:00.000Z"}', '68913fab4f4c4cafaed23756c2defb4cd2922e968f12f61826f8eb61569315a5');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 5, 'extended', '2026-03-01T15:30:00.000Z', '{"cause":"downtime","deadline":"2026-03-01T14:30:00.000Z","until":"2026-03-01T12:30:00.000Z"}', 'c6a8b9c71c7ecd9996093bec03df0436bf88df05112cf383811796fc22d8f738');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 6, 'timed_out', '2026-03-01T15:30:00.000Z', '{"seat":0}', '5b0cf085fc254706e7da92bf453aa3740a0b212b7776515f0a1d1ed38014a89e');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 7, 'asked', '2026-03-01T15:30:00.000Z', '{"book":null,"by":"timeout","given":2,"next":0,"outcome":"caught","rank":"5","refills":[],"seat":0,"target":1}', 'afdf6ce23eb3ad5c74a9ace36e8d124c9a22e60ad0a3ed782fe32e03f194cbfa');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 8, 'asked', '2026-03-01T15:30:00.000Z', '{"book":null,"by":"timeout","given":1,"next":0,"outcome":"caught","rank":"J","refills":[],"seat":0,"target":1}', '3d1e9930a0912cc754722197254d185a7221689867d7bbb350c359cda57e06c5');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 9, 'asked', '2026-03-01T15:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":1,"outcome":"fished","rank":"7","refills":[],"seat":0,"target":1}', '21c5fd2ee031200153316f173ecefd99fcfe899dd0abec4102afe016c3cf457b');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 10, 'timed_out', '2026-03-01T18:30:00.000Z', '{"seat":1}', 'f43908a07c9058294c9d4e3997c4cd5f2d46cbcec9001a3639dbdbae8fd4128b');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 11, 'asked', '2026-03-01T18:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":0,"outcome":"fished","rank":"4","refills":[],"seat":1,"target":0}', 'bcfc63bdf5f65afeb8772dd864969ae6e2798f0f6ab515593469a8d028eb2628');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 12, 'timed_out', '2026-03-01T21:30:00.000Z', '{"seat":0}', '5b4d540154e81fe37bcb8f009bfcb8f93283f8689a84ca3c52e20ae4ee4baf79');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 13, 'asked', '2026-03-01T21:30:00.000Z', '{"book":null,"by":"timeout","given":1,"next":0,"outcome":"caught","rank":"9","refills":[],"seat":0,"target":1}', '73673fbe6415bd79af516a119219330205482216b338ccf924f29e608c766ad0');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 14, 'asked', '2026-03-01T21:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":1,"outcome":"fished","rank":"2","refills":[],"seat":0,"target":1}', '1613572725f8ca7fa520761871dc161725b52c6ed72d9e194022a65f9ce92fbc');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 15, 'timed_out', '2026-03-02T00:30:00.000Z', '{"seat":1}', '371bae1638ba4a853e0d43b0583fab26267af485011d231e1fa4d9725483575b');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 16, 'asked', '2026-03-02T00:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":0,"outcome":"fished","rank":"A","refills":[],"seat":1,"target":0}', 'f3be72540d41e87b206529a2da40530ea7cedb5b7ab9b1863cf45def4e4812e1');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 17, 'timed_out', '2026-03-02T03:30:00.000Z', '{"seat":0}', '97ad7569455fb5506d95d8a5a075438c069902c4d7a75a6bebb6c1505cc8355d');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 18, 'forfeited', '2026-03-02T03:30:00.000Z', '{"cause":"timeout","seat":0}', 'a69b1bd4bc0b864bd90666e419ba812797b52dc0cfa711f32655aa70ad4da7d8');
INSERT INTO public.events VALUES ('u2pk4sh3atmba9', 19, 'finished', '2026-03-02T03:30:00.000Z', '{"reason":"forfeit","secret":"0f3d6328c0de06425d70d737b9a15fb1e681a829de3a6ae08312446a980d09a8","winners":[1]}', '4155a581296e577fd1108a1b43b066cc27b5e086f68a03eb0c863dc1b08d34a8');
INSERT INTO public.events VALUES ('h64rhfkuxq2edt', 1, 'created', '2026-03-02T03:30:00.000Z', '{"commitment":"6c982f0047c8faa6bd4fc90cacb51a6dc22e3f9913598f8257fe17cfcfab2c50","host":"x8km5q87ha59h3","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"sealed":true,"seats":2,"turn_seconds":null,"version":1}', '17566c4588cf26d416e57319dadaa20f6004150f19714cc7fb58651d2414e704');
INSERT INTO public.events VALUES ('h64rhfkuxq2edt', 2, 'joined', '2026-03-02T03:30:00.000Z', '{"entropy":"e0","player":"pt92cqp7ymzr8q"}', '79cf1f4e8ee852a447512dd190d3ff4e1fea58fedde09cd2f3b3ac128d0558c3');
INSERT INTO public.events VALUES ('h64rhfkuxq2edt', 3, 'started', '2026-03-02T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x8km5q87ha59h3"},{"player":"pt92cqp7ymzr8q"}]}', 'ae4a20433a7bf187cc5fb54a7131ce3ea8b472499d8fa78c5bbcfa8c3e8ffb0c');
INSERT INTO public.events VALUES ('xcejephrsjyvu9', 1, 'created', '2026-03-02T03:30:00.000Z', '{"commitment":"e9f8c119141c8202d8d278d6a5ca7d02d7e5e601d8e601c0e97a1bd55fe91d1d","host":"x8km5q87ha59h3","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"sealed":true,"seats":3,"turn_seconds":null,"version":1}', 'a3a15b4898bbf68dc92540f9cefaf53f5024336c15a73a9d6113dbfb96dfca10');
INSERT INTO public.events VALUES ('xcejephrsjyvu9', 2, 'joined', '2026-03-02T03:30:00.000Z', '{"entropy":"e0","player":"76szkyxjf3hrrj"}', 'e8798da31b4bce7291528bc4861ebaa3fd613e694f7e1c0c34c3dfb4b401547f');
INSERT INTO public.events VALUES ('xcejephrsjyvu9', 3, 'cut', '2026-03-02T03:30:00.000Z', '{"entropy":"snip","player":"x8km5q87ha59h3"}', '011f72ba62c385244b567dc1b3daf2dcb1dbdaeef8e883d4a1db60250c002871');
INSERT INTO public.events VALUES ('xcejephrsjyvu9', 4, 'left', '2026-03-02T03:30:00.000Z', '{"player":"76szkyxjf3hrrj","seat":1}', '52a26db38a8b12c49038c356175d1c439c3034f183ae3b14f5a518ae442597c3');
INSERT INTO public.events VALUES ('xcejephrsjyvu9', 5, 'cancelled', '2026-04-01T03:30:00.000Z', '{"player":null,"reason":"expired"}', '9b56b7a9320dd9f5a748e20d78424d270c8a25068b4467076d816bb9505c184e');
INSERT INTO public.events VALUES ('h64rhfkuxq2edt', 4, 'forfeited', '2026-04-01T03:30:00.000Z', '{"by":1,"cause":"idle","idle_seconds":2592000,"seat":0}', '840c864dec61b488573338562d8749dc16c7edeff6ee768137d41b31417c3926');
INSERT INTO public.events VALUES ('h64rhfkuxq2edt', 5, 'finished', '2026-04-01T03:30:00.000Z', '{"reason":"forfeit","secret":"89fe6d386868343770c688452c59080729b04dec50d2d1705a41756565353274","winners":[1]}', '7ce1ef0b2dc5b82626962779e3453c796b7bd6f4a7b96c936964e888ace42017');
INSERT INTO public.events VALUES ('ck537f8dmjaauw', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"pt92cqp7ymzr8q"}', 'f76ad230d4ac487d731cceab8472472ff3bb6af786f1fd3c6805642ff46f4b00');
INSERT INTO public.events VALUES ('ck537f8dmjaauw', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x8km5q87ha59h3"},{"player":"pt92cqp7ymzr8q"}]}', 'a13fe744906a95753d55d82a78f940dc19887817c4b9adf2e0c4d484d138364b');
INSERT INTO public.events VALUES ('r2ar79jrvevjbt', 4, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"K","by":"player","given":1,"next":0,"outcome":"caught","rank":"K","refills":[],"seat":0,"target":1}', '9958ef0f3fe0064b73cba90c86778851d1ad35a8669b6fb92dd9d0ee0941fba3');
INSERT INTO public.events VALUES ('r2ar79jrvevjbt', 5, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', 'a4bd947e4a579bb2883dd05b96775ca49aa8c9bf7f5431a90fc93c823113f362');
INSERT INTO public.events VALUES ('r2ar79jrvevjbt', 6, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":1,"target":0}', '1d506c07a7b6486eb10314d39d61515543babd66f939b21cb7a7c09a97b955aa');
INSERT INTO public.events VALUES ('r2ar79jrvevjbt', 7, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"stock_empty","rank":"7","refills":[],"seat":0,"target":1}', 'f6831d6d1cb686c4f4eaf5c3d45fe4e6aa412169fef87281337ae5cdf95ad940');
INSERT INTO public.events VALUES ('ck537f8dmjaauw', 4, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"K","by":"player","given":1,"next":0,"outcome":"caught","rank":"K","refills":[],"seat":0,"target":1}', '8b5546b5b144028a954ce8c5aa9d8e83c4ff68aefda9e995e555f01895be8bb4');
INSERT INTO public.events VALUES ('ck537f8dmjaauw', 5, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', '6c61b2312f881839378711a5988f06543af6a3d258ae381284e182de894da8e2');
INSERT INTO public.events VALUES ('ck537f8dmjaauw', 6, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":1,"target":0}', 'ac87607feded2e2c8fd6afdf0eb66244f10105c60dd1471061e87da0817f211c');
INSERT INTO public.events VALUES ('ck537f8dmjaauw', 7, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"stock_empty","rank":"7","refills":[],"seat":0,"target":1}', 'f70b184e33d372f2751f11819895523325ecf6ed0546f97c3460e1abdb39bee1');
INSERT INTO public.events VALUES ('828sejdt6wdkz3', 5, 'forfeited', '2026-04-01T03:30:00.000Z', '{"cause":"resigned","seat":2}', '05a539459fc8c5c9169c9c166f18ac27cbddbfd4dd10c00d4d6fb72e8c07819a');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"41c1a2dc3e16ad87d3b08171b5ccd217b754da1b76d3dfbc47e4bd76af28a9db","host":"x8km5q87ha59h3","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"sealed":true,"seats":3,"turn_seconds":null,"version":1}', '2b16346ed39694d4de91ed8f648dddf760cc61e02df33a1b2f21954ede9e0fb0');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"bot":{"name":"expert","settings":{}}}', '201a4dc0aeb45b0800f0bc9a664db841bb1b0e89f884e2b2faf3f0096a4ca67a');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 3, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"pt92cqp7ymzr8q"}', 'f94fa5a38fffcf5bccb51da018e842b73acf7f7521f977f4e846e4ab86d4eefb');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 4, 'started', '2026-04-01T03:30:00.000Z', '{"books":[{"rank":"9","seat":2},{"rank":"3","seat":1}],"next":0,"refills":[],"seats":[{"player":"x8km5q87ha59h3"},{"bot":{"name":"expert","settings":{}}},{"player":"pt92cqp7ymzr8q"}]}', '4c2326e82dc856e684c390b20ae337f993d5d5f34606aa2b3a43568d8ff0bc01');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 5, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"5","by":"player","given":1,"next":0,"outcome":"caught","rank":"5","refills":[],"seat":0,"target":1}', '387e233b49361b2f81d49312c126f016b384b8ccb81993c4201df912ffe3d5ea');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 6, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"A","refills":[],"seat":0,"target":2}', 'df93346725b4959d2c29922f8faaacbffcb0ae90ccefc19b3f4ab43332832b89');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 7, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"A","by":"bot","given":1,"next":1,"outcome":"caught","rank":"A","refills":[],"seat":1,"target":0}', 'f6eb55b41e88fa7119d86badc9e6c986ce4fcafd95b993bffee610aeed941a16');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 8, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"6","by":"bot","given":1,"next":1,"outcome":"caught","rank":"6","refills":[],"seat":1,"target":0}', '8cd8da8b439b00584f4a0fc8ff67b8ce023086756353800cc812324011ec9f8d');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 9, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"8","refills":[],"seat":1,"target":0}', '2db0085a6246ad8935682bf5dc52c90edf374c883e84570622e064a1eeec2e7c');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 10, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"K","refills":[],"seat":2,"target":1}', '57bb70a7a0a9016bd1f55b927e14ba25105b8f974a20cb3ee0134c77a30229ff');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 11, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"9","refills":[],"seat":0,"target":1}', 'b47e1d6b8701671449df356ad0e526ddcde493c1d8334783f12797bdc3bd7ab4');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 12, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"4","by":"bot","given":1,"next":1,"outcome":"caught","rank":"4","refills":[],"seat":1,"target":0}', '52f72cca7c822bccd0446c2cc33dbc7ea9d5f31ac87a0026fa9b54e5f4e73c99');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 13, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"7","by":"bot","given":1,"next":1,"outcome":"caught","rank":"7","refills":[],"seat":1,"target":2}', '35a7f3f0159dc4f11250cd2f6f1d5d25f140e361775940acdadd49bdb159757d');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 14, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"8","refills":[],"seat":1,"target":2}', '00d39bc58a717e27db949b0909450aa7c1a7c1aaa15b8e50a1d0d6df949a2b61');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 15, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"K","refills":[],"seat":2,"target":0}', '3055b39a3c88ab1cbd55609b694f2ef87c8cd71ae7729c22dc5d641eb521ab6c');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 16, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"2","refills":[],"seat":0,"target":1}', '159ec238ca8c3ec00eb69b2284d5cb97695f7ff67c9abbf19c28f2fbdfe0119c');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 17, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"8","refills":[],"seat":1,"target":0}', '00ddb10b46a92fba1bfa8cd547cf1faeed0ddf9751c5073baf1535750b4fb4b5');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 18, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"J","refills":[],"seat":2,"target":1}', '2f9b54b500a2971edf8c8edc626853fdfa586880447b388b2d0aa35772c9716f');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 19, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"2","by":"player","given":1,"next":0,"outcome":"caught","rank":"2","refills":[],"seat":0,"target":1}', '7595b81656287fcef7845a834e840dc2d9c9b40d5f13e83dadb5ae3342a6dbb6');
INSERT INTO public.events VALUES ('r2ar79jrvevjbt', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"1dde6c3db4132d870003a7039a80907f920cd05756ea69e5457c301d8ca23695","deck":["KD","KC","KH","2C","KS","9C","7C","3D","5C","3H","2S","JS","4D","QS","7H","2D"],"host":"x8km5q87ha59h3","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":15},"sealed":true,"seats":2,"turn_seconds":null,"version":1}', '4a3d455d03fc02027eb2ea7a2433768484d08f7a4692051139b673a6628a3092');
INSERT INTO public.events VALUES ('r2ar79jrvevjbt', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"pt92cqp7ymzr8q"}', '4a219cf3a4a004b05a69369b16e4ebae6c94ad098f3875181c00efd1b04e5295');
INSERT INTO public.events VALUES ('r2ar79jrvevjbt', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x8km5q87ha59h3"},{"player":"pt92cqp7ymzr8q"}]}', '37628fe1cb39a9df7ed16c4e859338e4146dafcceb7cc621cc59e38e25aa6628');
INSERT INTO public.events VALUES ('ck537f8dmjaauw', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"42aeceb19160409bb8eb6cc8b9213884d1d2e33273287e815ac68b6e87c8fd3d","deck":["KD","KC","KH","2C","KS","9C","7C","3D","5C","3H","2S","JS","4D","QS","7H","2D"],"host":"x8km5q87ha59h3","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":15},"sealed":true,"seats":2,"turn_seconds":null,"version":1}', '8eb0a5bbf39364f872c3f162bdd7027d09ee1abb7d8411d1aed46988cd8cd5d2');
INSERT INTO public.events VALUES ('938bxtbzdvewqt', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"2ab73607f22d21a039f918ee058e90168a0376ba8842a68d4d7ee335e96c2c29","host":"pt92cqp7ymzr8q","league":"db8s37bz9cxgj7","on_timeout":"auto_ask","order":[{"player":"pt92cqp7ymzr8q"},{"player":"x8km5q87ha59h3"}],"pairing":"zr7taxny6ajm4v","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"sealed":true,"seats":2,"turn_seconds":null,"version":1}', '98756316664c95d64a7f3e39db965c4f24e46d2dee6209ff2d5799939f587e6b');
INSERT INTO public.events VALUES ('938bxtbzdvewqt', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e","player":"x8km5q87ha59h3"}', '58f1e6377c896a82dc5a79c5e696e546a2416e4b3e2993d8a7f4c20ac4d7007c');
INSERT INTO public.events VALUES ('938bxtbzdvewqt', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"pt92cqp7ymzr8q"},{"player":"x8km5q87ha59h3"}]}', '39d409d431e99580aec9db569bf568973d3775fd21257915e116fe00cf6bb351');
INSERT INTO public.events VALUES ('938bxtbzdvewqt', 4, 'forfeited', '2026-04-01T03:30:00.000Z', '{"cause":"resigned","seat":1}', 'e7ea2584939b8a19a5b9fbfb8f4a376dd892cac195a1c1c695e31915adf17c49');
INSERT INTO public.events VALUES ('938bxtbzdvewqt', 5, 'finished', '2026-04-01T03:30:00.000Z', '{"reason":"forfeit","secret":"aecd8e926a666500819a8c88eb046b6f45d89c2c15a0131f54bcd037792a1245","winners":[0]}', 'd2f4e81dbf388db9540d2969172b30b21694ef8a345086acaf8fa7399327e8f2');
INSERT INTO public.events VALUES ('828sejdt6wdkz3', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"ae5f1f792cc2ed8160a00557ea595c2dd8b125d2cbcddec2cdd75b976c2f304f","host":"x8km5q87ha59h3","on_timeout":"auto_ask","rules":{"book_keeps_turn":false,"book_size":4,"end":"stock_empty","hand_over":"one","hand_size":7,"lucky_fish_keeps_turn":false,"must_hold":false,"pass_to":"left","refill":1,"stall_limit":200},"sealed":true,"seats":3,"turn_seconds":null,"version":1}', '9d952abcd4611de1fee3ac728936bd6c34508c501d1988a599c3f18f0bda3c91');
INSERT INTO public.events VALUES ('828sejdt6wdkz3', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"pt92cqp7ymzr8q"}', '00828a595c1dc5432212d541707df1abf4c193dede5bd239bd29b3a38bef9cef');
INSERT INTO public.events VALUES ('828sejdt6wdkz3', 3, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e1","player":"eb3f2p2dxudz72"}', 'a04ebbc03f6a69e9496c3e047e26f1416d480a4985167e81db19d7c8a0b21776');
INSERT INTO public.events VALUES ('828sejdt6wdkz3', 4, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x8km5q87ha59h3"},{"player":"pt92cqp7ymzr8q"},{"player":"eb3f2p2dxudz72"}]}', '4025052791fc9474d688134c48ba03bb0f3a11d8ea8b79b6158dd5dea9ed7550');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 46, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"9","refills":[],"seat":0,"target":2}', '4b059631a31509f9cc2ac4e893d97c1a821af97e32d1792c34a354c51ced4cc2');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 47, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"4","by":"bot","given":1,"next":1,"outcome":"caught","rank":"4","refills":[],"seat":1,"target":2}', '8bebaab20a6a03200f1074387063996ce9c7f25b89670662c83554a915b8ddd6');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 48, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"K","refills":[],"seat":1,"target":0}', '943b48056af8ff80f5ee9bd39b9814482e264bf7fbb4cd634fd0b471f755ed04');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 49, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"3","refills":[],"seat":2,"target":1}', '9eb60c008f97357f7b83bb05f0f327217c69e650959dcf2bef6f34b8f461ef42');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 50, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"9","by":"player","given":1,"next":0,"outcome":"caught","rank":"9","refills":[],"seat":0,"target":1}', '10c53b6b52c65ca62972c136823aa5c95996364b6a302fcfcd73aca5c53c33b6');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 8, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"8","refills":[],"seat":0,"target":1}', '0a5c4be1b258acbc7bb103777b55e231550ee9688df015a705abde013236d794');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 9, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"5","by":"player","given":1,"next":1,"outcome":"caught","rank":"5","refills":[],"seat":1,"target":0}', 'd0535c9541165257cd8ea68ddca24a304870af816959b01d2f553e2a823580f8');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 10, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"4","by":"player","given":0,"next":1,"outcome":"fished","rank":"J","refills":[],"seat":1,"target":0}', '472376046cf39923bd9bf8546ec4ee3da0e316cf9b9bcdb569bd98b0e2440f5c');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 11, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"J","refills":[],"seat":1,"target":0}', 'b4e6691559e7621df4169706d1c22b6403756e99c67709de29776492a03b2172');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 12, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"A","refills":[],"seat":0,"target":1}', '9d6f4dc6eb2006cf19c554ac1c0e3f1023cb50c303e3dd5c29875f7ad13508fb');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 13, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"J","refills":[],"seat":1,"target":0}', 'fda31a5a89c2a48590dfad75e506ee5a29372dd3e21908234710a757353f8fe8');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 14, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"8","refills":[],"seat":0,"target":1}', 'cc5b643ff907fcb0e66fe3e8933e779aa24815d6f14389c8d48da533670fec7e');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 22, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":1,"next":0,"outcome":"caught","rank":"4","refills":[],"seat":0,"target":1}', 'b50df89eeb269ba6270148c8bd82e73f2fe14cf30d21b52971301121e6a1cec1');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 23, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"2","by":"player","given":0,"next":0,"outcome":"lucky_fish","rank":"2","refills":[],"seat":0,"target":1}', '9b18607eef91181f4f758da9a3c1f28894db1538d2c940e1d4957db2f46eb2b8');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 20, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"J","by":"player","given":0,"next":0,"outcome":"fished","rank":"Q","refills":[],"seat":0,"target":1}', 'ac67f20546727f98c47d0fb9aebdbbce4259fcfb4dc745b8844ed63c674fe19b');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 21, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"T","refills":[],"seat":0,"target":1}', 'f1f80ed1dc98f9958adc8061a38dc40e2443f93f63ba89d513ebd68ecf43e6c2');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 22, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"8","by":"bot","given":1,"next":1,"outcome":"caught","rank":"8","refills":[],"seat":1,"target":2}', '7802a096d6c04a8645dd0f65168570d217a597ad82533894fd14616aa24cd57a');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 23, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"A","by":"bot","given":1,"next":1,"outcome":"caught","rank":"A","refills":[{"books":[],"count":1,"seat":1}],"seat":1,"target":2}', '6b3a7776b206185dfaaa1579ee9f32c595c0e98409896ef1478a9db6c0b3a662');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 24, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"8","refills":[],"seat":1,"target":0}', '16a861456fa7adffbe7a1ea4e507ff4cee029c2cacfe986b4c4e14d9b2e74e6d');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 25, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"K","refills":[],"seat":2,"target":1}', '675e2207a2e34cf02fdd00250529e1c1ff939eb9291e13782a3b7e33c35ba26a');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 26, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"6","refills":[],"seat":0,"target":2}', 'd689dcc40932a7bd82293171b6b6cba6e1dffec1327d3bd3190332a0d65d7286');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 27, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"4","refills":[],"seat":1,"target":2}', '7fc947792a73c6766ceba849ffe91eecc1d5abdaf2e1029b544fdc3acc166735');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 28, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"Q","by":"player","given":0,"next":2,"outcome":"fished","rank":"K","refills":[],"seat":2,"target":1}', '5f5602cf32b47f66dee2f38cf28b868238ba2a1c2e656062aaa9d760dba11ca5');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 29, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"3","refills":[],"seat":2,"target":0}', 'd7ce7c1976ee5ea36d22e1b0c53009a2f857c901bf5fb4daa17d6133b1c76ff4');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 30, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"7","refills":[],"seat":0,"target":1}', 'b7c67ade748f6046b3c3e9051ab4f75bcbfc668984dd883e6ba744c440d595c7');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 31, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"T","by":"bot","given":1,"next":1,"outcome":"caught","rank":"T","refills":[],"seat":1,"target":0}', '9b8442aeb2c8a121791c6913268f33afcdc44ca85933a9fe672998ebf067ca69');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 32, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"8","by":"bot","given":1,"next":1,"outcome":"caught","rank":"8","refills":[],"seat":1,"target":2}', '234c520905a87687d6462b23db427539be49cbaadf9a8350c8c7a5c566200948');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 33, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"4","refills":[],"seat":1,"target":0}', '548e5dccfef829c3aae65e46909d0aa4a208463c09192f86788409cf847e9c1e');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 34, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"K","by":"player","given":0,"next":2,"outcome":"fished","rank":"3","refills":[],"seat":2,"target":0}', '193136872f2d88625dd75d88c5c260294b73abcf50af5d7ed7fb3e32d2d32b7a');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 35, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"T","by":"player","given":0,"next":2,"outcome":"fished","rank":"2","refills":[],"seat":2,"target":1}', '1b0f4a1fa7da10e86e50252444bc9b46d8b3cc66ce171a5d0d71a1c79ea6d4b0');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 36, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"2","refills":[],"seat":2,"target":1}', '0217ea2b1e5e097ba1e996814db68cc04a7d51d6e549bd4ad5be3dd38f4c2e59');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 37, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"2","by":"player","given":1,"next":0,"outcome":"caught","rank":"2","refills":[],"seat":0,"target":2}', '15c4d234c0c42742dede443ba23775cfca407c91e87c67b66d4e19e3ff25f5e2');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 38, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"Q","by":"player","given":1,"next":0,"outcome":"caught","rank":"Q","refills":[],"seat":0,"target":1}', '9a6fea039fa6be6336b04729870522e4780121f50ef7f70107e0858a52eff83c');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 39, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"J","by":"player","given":1,"next":0,"outcome":"caught","rank":"J","refills":[],"seat":0,"target":2}', '0ddb6416e665973861400e8a83f14716b1067355df8e59d55b5d7bba3bf1da61');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 40, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"6","by":"player","given":0,"next":0,"outcome":"fished","rank":"7","refills":[],"seat":0,"target":1}', 'bd9c89bea02ba6b9c42e5af19b01db28d7ed511b0e19af902adf962c3a4b0f5c');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 41, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"7","by":"player","given":0,"next":0,"outcome":"lucky_fish","rank":"7","refills":[],"seat":0,"target":2}', 'ddb77af9bc51e2602b564e942c4e5f8776d60f6ed0f7f15e5335c87c16afdd91');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 42, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"9","refills":[],"seat":0,"target":2}', 'fb6d2a72bfd66a6e088d1be90a8f02e7416945399ed8029e7b8679155e06e7d6');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 43, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"4","refills":[],"seat":1,"target":2}', 'e0ca195222b63b96684a5d12bd8f217db3f8ef47a640ca2d1b6a4581d8a9688b');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 44, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"5","by":"player","given":1,"next":2,"outcome":"caught","rank":"5","refills":[],"seat":2,"target":0}', 'e58f46f91249b4f344ed0d3283908d6589b70435676356b20e064609423d2513');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 45, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"3","refills":[],"seat":2,"target":1}', '24884c7d754dcb41468cf72c9989e3aac131646a60ac4cb13aa470504f861a11');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 51, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"3","by":"player","given":1,"next":1,"outcome":"caught","rank":"3","refills":[],"seat":0,"target":2}', 'a505cc116a79a66c266e0c377b0b21d416efc9ef697451ae4e3d14840e10fcdd');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 52, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"K","by":"bot","given":1,"next":null,"outcome":"caught","rank":"K","refills":[],"seat":1,"target":2}', 'bd769705a2f7e498a15d389a503621df038d7a95330e610f212855739a78fadb');
INSERT INTO public.events VALUES ('2aeg93qph3bzj6', 53, 'finished', '2026-04-01T03:30:00.000Z', '{"reason":"all_books","secret":"e8c106e9dfd63a70c78f8042a4d083577e947408b6fe848d4416372baed5c6da","winners":[1]}', '52be0b7e95783d0d50e01063472dd62f4543f798032d70b41e8b8fbbdefd5028');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"b083d6ff71edbece360a61b940c15e8378d675f86e6a80d517eb6e75e8edf72e","host":"x8km5q87ha59h3","on_timeout":"auto_ask","rated":true,"rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"sealed":true,"seats":2,"turn_seconds":null,"version":1}', 'ac518f3847491a2abc0e1c674ccef5dc000c53045ac8d1cce1439fde87284930');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"pt92cqp7ymzr8q"}', '35cabcf77071d189e459026e2310f6940c2c7fb0ee30b74a8472159e4cdce871');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[{"rank":"J","seat":0},{"rank":"T","seat":1},{"rank":"9","seat":1}],"next":0,"refills":[],"seats":[{"player":"x8km5q87ha59h3"},{"player":"pt92cqp7ymzr8q"}]}', '04fdf695c8edd288db76826ab1ab5dcbbae738ac7779f092fd0165e06300f20e');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 4, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"A","refills":[],"seat":0,"target":1}', 'f90c17db3b229735a068968df878f4c1a1b605da1c48073923ce12f3acf39bfd');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 5, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"6","by":"player","given":1,"next":1,"outcome":"caught","rank":"6","refills":[],"seat":1,"target":0}', '66a5528a118cb4d62a3be402ce4419ff447e4508bb8513b2503ebe2c39893c3f');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 6, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"J","refills":[],"seat":1,"target":0}', '740490b261db58213ac715f8174f79b5cdd95f06c30f873e74b3514e370f0a76');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 7, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"K","by":"player","given":0,"next":0,"outcome":"lucky_fish","rank":"K","refills":[],"seat":0,"target":1}', 'a3c2e55cbd2daa89f9fb4d29cd96eab82178a53cfbf274a2fb082ae2ded52750');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 15, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"J","refills":[],"seat":1,"target":0}', '49e8fa2fe2e40bfa0019149c1eda553816a9468b2a3754cc73fd2ab4c55da011');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 16, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"Q","by":"player","given":0,"next":0,"outcome":"fished","rank":"2","refills":[],"seat":0,"target":1}', 'd056ad7fafb9a2ddf2e422cbdd4e9562d8a10e105376f124e8a503d1d08b587e');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 17, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"3","by":"player","given":0,"next":0,"outcome":"fished","rank":"K","refills":[],"seat":0,"target":1}', '13e0500f0a51b832c11c132f5098ee85e61ceade3680df00c7c7f5d4c87912e8');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 18, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"8","by":"player","given":0,"next":0,"outcome":"fished","rank":"K","refills":[],"seat":0,"target":1}', '23581d073f1429f4a8ea6aaf2b48b35954fdeb475bfbd0197dc0253bb4dbdce9');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 19, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"A","by":"player","given":0,"next":0,"outcome":"fished","rank":"2","refills":[],"seat":0,"target":1}', 'c3c13c58b0f48a5a1f3c5bbeab6319a8afd21ce1f1f9674e38ada0e47ec75285');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 20, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"2","refills":[],"seat":0,"target":1}', '4eedfc9bdf342775ae764bdc551a1d53d0b9094be382b52d31da564c59be4f41');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 21, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"9","by":"player","given":0,"next":1,"outcome":"lucky_fish","rank":"9","refills":[],"seat":1,"target":0}', 'c8bc01fd3ee8c9cc461381ddd19a640adf5d25f7f649c81f7c0f372ae667fff9');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 22, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"7","by":"player","given":1,"next":1,"outcome":"caught","rank":"7","refills":[],"seat":1,"target":0}', '5c679f6ba8fd3f4c844a10e7b344aa1aa2aed5346dceb6b6fd97df095dbbdd5e');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 23, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"6","by":"player","given":0,"next":1,"outcome":"lucky_fish","rank":"6","refills":[],"seat":1,"target":0}', '9f184c08b929fd6235276c72af97d652a103002f0904a6f92c455727adc6845b');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 24, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"J","refills":[],"seat":1,"target":0}', '3a21a1073b6e82d4fe9e1110860f2477452ffd0ef845d38efd78388526c2f883');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 25, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"2","refills":[],"seat":0,"target":1}', 'c374b9c726138ea0abf647b2fb0f5804e9027119c806cf659cfc8126099bfe6e');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 26, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"3","refills":[],"seat":1,"target":0}', '251ee7b76e2c735c2004d87c713743a96cfe7e24adec1344467e75d4e91f51af');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 27, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"K","refills":[],"seat":0,"target":1}', '7ff0483eab881d433fb96f3eb67e7f35064c1c9d8720a326110bd336eb003c6c');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 28, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"J","refills":[],"seat":1,"target":0}', '43243cde7cb5fc121b483988c6c96c8abdfbc555f0e9e6d9235d31d4c4237c68');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 29, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"4","by":"player","given":0,"next":0,"outcome":"lucky_fish","rank":"4","refills":[],"seat":0,"target":1}', 'd6c825d80b4107483525fa308780aa81eae6aa424a4db55f04955c6fc810ff2b');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 30, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"K","refills":[],"seat":0,"target":1}', 'a51d5b96ea449f5cd4698d510673c74bac3c664c8c96c226c206f14213c46777');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 31, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"3","refills":[],"seat":1,"target":0}', '4f221963d04cf49a8b44ab3950f527a10d5ba1fb42967b2e2e70b8250a0547db');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 32, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"2","by":"player","given":0,"next":0,"outcome":"fished","rank":"A","refills":[],"seat":0,"target":1}', '25d79d6f6531378850b8acfd85a3c3dedf7a805839335f250f63fcf25e1d899f');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 33, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"8","by":"player","given":1,"next":0,"outcome":"caught","rank":"8","refills":[],"seat":0,"target":1}', 'd792fe702b74293c71a2b1956184e3066b3989ee4d0646c80826476c106e7dc4');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 34, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"K","by":"player","given":0,"next":0,"outcome":"lucky_fish","rank":"K","refills":[],"seat":0,"target":1}', 'a17361ad4443d462217052db0ee8d466a7cd69e9b551e70e3529d630ee630ccd');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 35, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"A","refills":[],"seat":0,"target":1}', '3f62c2b36b63ac47d35f73a53a0f7c4f32dc2160139aadcd88a93bd93d3f584b');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 36, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"5","refills":[],"seat":1,"target":0}', '8585ee19a5a07a1007881eb7bd3310254cac74cd6b83ffdcccf8c90e453c872f');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 37, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"T","refills":[],"seat":0,"target":1}', '01d87d878c341f0d5917f0d2e13445c835a2e3ab704f627cf944ec3d06ef7656');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 38, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"A","by":"player","given":1,"next":1,"outcome":"caught","rank":"A","refills":[],"seat":1,"target":0}', 'c420973aa720c3ff09ed89b3b4f5c9aa0704d41d67edaf46948441a5f0257e55');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 39, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"Q","refills":[],"seat":1,"target":0}', '11e6a7e3cb3331a08297fa887994591ebc2ef115bd6f48a7c747ffa7b9e2a28c');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 40, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"T","refills":[],"seat":0,"target":1}', 'ed470a5eda3c935c4ea92c3d0b2b492bf6adb7ed3a62007adde171c54a878819');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 41, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"J","by":"player","given":0,"next":1,"outcome":"fished","rank":"Q","refills":[],"seat":1,"target":0}', '69e482e962d6cd6ae70762ee02b044a7d9f8b0f791be644d79da0179a78cde62');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 42, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"5","by":"player","given":0,"next":1,"outcome":"lucky_fish","rank":"5","refills":[],"seat":1,"target":0}', '27001322efe33126a5d41c1e83c472ed724456924a8d7529e4792cc9f5b4e6f4');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 43, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"2","by":"player","given":1,"next":1,"outcome":"caught","rank":"2","refills":[],"seat":1,"target":0}', 'dffa1276c26f6b4e07285882bf098effda4d039bb7579d21cbb592c04de22d2b');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 44, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"3","by":"player","given":0,"next":1,"outcome":"fished","rank":"Q","refills":[],"seat":1,"target":0}', '82eeb131b70d54787f8b34864ff5241830b60a775fbca71218e9be17de38ad02');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 45, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"Q","refills":[],"seat":1,"target":0}', '15be0e9ccf2d8e4c356afad075597c9404fb201b48e56c6ecf4457f61cb3d4e9');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 46, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"T","refills":[],"seat":0,"target":1}', '51dd1bd812c67367a97a629460078980a5a88c399144c14de44e23939503e078');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 47, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"Q","by":"player","given":1,"next":1,"outcome":"caught","rank":"Q","refills":[],"seat":1,"target":0}', '2747855a878915ec5f7f9ba8df0b02aba1745a7a179a95c5b31d7989da7b5557');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 48, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"7","by":"player","given":1,"next":1,"outcome":"caught","rank":"7","refills":[{"books":[],"count":1,"seat":1}],"seat":1,"target":0}', '6042ba43ef84679d57f75d69c10063c5205813f6b6e93dab2e1559fd7132cc74');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 49, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"T","by":"player","given":1,"next":null,"outcome":"caught","rank":"T","refills":[],"seat":1,"target":0}', 'ca256a7d144eccb196c1c6dd9f61a386490224f61c629695255ae45bfc7a6a3b');
INSERT INTO public.events VALUES ('fw8b6n9s36c3jb', 50, 'finished', '2026-04-01T03:30:00.000Z', '{"reason":"all_books","secret":"0bfc654de4dee7931d402624fe2aedfb32d2dcda7ce7b763bfa64a68a0515489","winners":[1]}', '36ff36a70a9f10e1a46513d7c535e1315bfabb01d85345ae8cd0436524fd91dc');
INSERT INTO public.events VALUES ('k5kprzqk99r3dy', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"459f5d850d2531609ab18cf90e43b7edb2de4abfb275aa8bf758567ae334912a","host":"x8km5q87ha59h3","on_timeout":"auto_ask","order":[{"bot":{"name":"expert","settings":{}}},{"player":"pt92cqp7ymzr8q"},{"player":"x8km5q87ha59h3"}],"rematch_of":"2aeg93qph3bzj6","rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"sealed":true,"seats":3,"turn_seconds":null,"version":1}', '6795b399c501c0fed5a314de91b4d040735ceeedb45fe2d5f20bb7b2a93d4227');
INSERT INTO public.events VALUES ('k5kprzqk99r3dy', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"bot":{"name":"expert","settings":{}}}', 'cf20db03a585c01d352d629d9d990f400879030e96c3f1b256eca6d2ac920128');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"2c82fb6b30256883b9a0e30b1fd33b3d44ae531bb4968f2261ec193f94230bb4","host":"x8km5q87ha59h3","on_timeout":"auto_ask","pack":"sea","rules":{"book_keeps_turn":true,"book_size":4,"copies":4,"end":"all_books","hand_over":"all","hand_size":4,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","ranks":7,"refill":1,"stall_limit":200},"sealed":true,"seats":2,"turn_seconds":null,"version":3}', '4e1cc7717573c6d2397dd7ce17f196fdee0e840c6eac176b982d445ee5eb8024');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"pt92cqp7ymzr8q"}', '1dcbaaaf0da2c60fc0c2c4cde3af482654e2c9a9c2f1cc6327451ea078b4ce45');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x8km5q87ha59h3"},{"player":"pt92cqp7ymzr8q"}]}', 'd68aeb42beae98b65e665c58826cd5d02f4966d470abc7054259c2f5d75b1d90');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 4, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"3","by":"player","given":1,"next":0,"outcome":"caught","rank":"3","refills":[],"seat":0,"target":1}', '4ea9499d7596680f78c957386b8b9bd556f3b2dd6947d2197586e9d5ab7dc424');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 5, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"lucky_fish","rank":"5","refills":[],"seat":0,"target":1}', 'de87855d0372a52fc8a1b29e3ecadfd4bc1d129311c36c69265e3a320209c844');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 6, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', '677d496b158d2160f7a408f30b4dd1e28d5d5d5cfea38db6787e2c82296a1f69');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 7, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"8","refills":[],"seat":1,"target":0}', 'e9c38b9cea97d9b273f2cf8f3b9cb5ea8f8db04e5dabc8c5de137c7535dc3c25');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 8, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', 'ca280a85f6d9877b12c2b91434c10ea5de1e3eeec018cc0d45a7084e56acab43');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 9, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"8","refills":[],"seat":1,"target":0}', '21ab5fbc406a30eade67cd581f4753644f6cca0a37996826ebae25d936885a77');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 10, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"7","refills":[],"seat":0,"target":1}', 'b855abd012eefdfeffbe355a91c7ed38484df2324aa9f35bcf893f340da294a2');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 11, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"8","refills":[],"seat":1,"target":0}', 'f820d0f39d41ecc9b4ed2bf5d3bda78fffa915ce028ec8454efbc782b5d03c90');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 12, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"7","refills":[],"seat":0,"target":1}', '3bf45b174408f71eab6551cf3677d81d79ebb53511ebcd55c957746f22886bb9');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 13, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"6","refills":[],"seat":1,"target":0}', 'f95940d8377ad4886793690cdb2e2ddff6a947a3afdcb596105a73b35bad2dbf');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 14, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', 'd3d281e10e96662e30ebe8c93f015b311328cdb7c121f3b79bd97e2dec1bee28');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 15, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"8","refills":[],"seat":1,"target":0}', '004966773d418f68fbeacddfbed7bfb946b26dcc748823bbd8df6524bd0d4e74');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 16, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":1,"next":0,"outcome":"caught","rank":"2","refills":[],"seat":0,"target":1}', '83a8f862085ab1f668b8c5899830c46fba65d5c316b5a6f3b450abc77872c798');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 17, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":1,"next":0,"outcome":"caught","rank":"7","refills":[],"seat":0,"target":1}', '919d16c94d9be730b2dd26c3b22b48b3494733430f55675596bc94e225d7b7e7');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 18, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', '4fb95c64795125f5705825da55139c17597b85deab6e361794de58e7d8bea1be');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 19, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"6","by":"player","given":0,"next":1,"outcome":"lucky_fish","rank":"6","refills":[],"seat":1,"target":0}', '66f108c493cb95014b01e4d6dbeebda6fd665f5463d27387d24ce3900d386097');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 20, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"8","refills":[],"seat":1,"target":0}', '123a15e51860b2aab66b32b08062e19f59bc06334c1c3a360ae952c0c49c2270');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 21, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"7","by":"player","given":0,"next":0,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', 'def8aec47a63ab861884f5e9da2dcf66ba80d611d2370fa9b0d1d23d10bc11b8');
INSERT INTO public.events VALUES ('mywx29qtp82h5y', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"pt92cqp7ymzr8q"}', '0cfb890e9f7416a62eaf40b42d773fbf613305da434016cb37d7fd1a9b66087a');
INSERT INTO public.events VALUES ('mywx29qtp82h5y', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x8km5q87ha59h3"},{"player":"pt92cqp7ymzr8q"}]}', '7c3984d237b1c4c30c96abfe9d7198ad2af9c5997d5ed7c347f18cceba509c06');
INSERT INTO public.events VALUES ('mywx29qtp82h5y', 4, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"3","refills":[],"seat":0,"target":1}', 'f54650d754ecb113feeff4c546101254b231fb3708f5c668966b9d0f52b1028c');
INSERT INTO public.events VALUES ('b8bekgvcnvgwpe', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"2745c356990feaf0e068c863c7047fadea58b5071dcc355b2cc693871e984ef7","host":"x8km5q87ha59h3","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"copies":4,"end":"all_books","hand_over":"all","hand_size":4,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","ranks":7,"refill":1,"stall_limit":200},"sealed":true,"seats":2,"turn_seconds":null,"version":3}', '209caa69aeabe482ed6b4f45e69f1275ac6a5baeea96415f043776e70d36eb4a');
INSERT INTO public.events VALUES ('b8bekgvcnvgwpe', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"pt92cqp7ymzr8q"}', '113cad5d3cf5e19d491495c245b27178a9bcb8386bb0ae63a0ebf6002ac72e28');
INSERT INTO public.events VALUES ('b8bekgvcnvgwpe', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x8km5q87ha59h3"},{"player":"pt92cqp7ymzr8q"}]}', 'f867f5770bf5af944be13318ce54acb9de5fde00e52bc9749156a3fc259ba79b');
INSERT INTO public.events VALUES ('b8bekgvcnvgwpe', 4, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":2,"next":0,"outcome":"caught","rank":"6","refills":[],"seat":0,"target":1}', '3d88ee7b9246dd5f5f0dad941effc262b3a182a3942fe15f4328f6f779cef0d0');
INSERT INTO public.events VALUES ('c9j5qpsxjqfwga', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"c19610222dbfc645515dd44f4a4416ed138e197ac4d12e55f2fc9385ba8970ad","host":"9daxu9z3ucrj5e","on_timeout":"auto_ask","order":[{"player":"9daxu9z3ucrj5e"},{"player":"ztby6tb4sh3tsk"}],"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"sealed":true,"seats":2,"turn_seconds":null,"version":1}', 'e9bb68b2041410443e333194ca2a2f1acde045810b2270f6353de0f585ef1ad6');
INSERT INTO public.events VALUES ('r33rrbhhxcqyxp', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"cd296e91c873340b1ba5de3f102b59302a08f862001edea40506af5b3a2c4c86","host":"x8km5q87ha59h3","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"copies":4,"end":"all_books","hand_over":"all","hand_size":4,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","ranks":7,"refill":1,"stall_limit":200},"sealed":true,"seats":2,"turn_seconds":null,"version":3}', '2f3436cd5ab80ea44991b96ef3cf738e3400afba3f813a1dc59413cd03f61eb5');
INSERT INTO public.events VALUES ('ak5k7yhvxsyr82', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"97f2d48d8afdc984b328e484362d3f7dfe1524dfb71137a440d9042230d4dc42","host":"x8km5q87ha59h3","key":"2db69745be336ee6d646cef1d03f02dcc4c25872823fdc0cfc553fc48f80dc45","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"sealed":true,"seats":2,"turn_seconds":null,"version":1}', '2fc03b376ae25a0b646c4af4bb1682ec5deaeaf5274dcd910aed442187005d9f');
INSERT INTO public.events VALUES ('ak5k7yhvxsyr82', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"pt92cqp7ymzr8q"}', '5963aa929743eb22a4e88621c12035454e9c5d0d7223792afd72125ed87228c8');
INSERT INTO public.events VALUES ('ak5k7yhvxsyr82', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x8km5q87ha59h3"},{"player":"pt92cqp7ymzr8q"}]}', '942a8bc9dd93d8a9353ab619de4231c8999b1295d6d98fbfb50d4afd22695f31');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 24, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"lucky_fish","rank":"4","refills":[],"seat":0,"target":1}', '30f775fdc7e32aaee54490a2a5b3d8a1df650ef2d4df756ee645ee5a5415d148');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 25, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"4","by":"player","given":0,"next":0,"outcome":"lucky_fish","rank":"4","refills":[],"seat":0,"target":1}', 'f4b1e0d42e83310796c9c675b624dd1adc8cd77d8c20bde285eb351391e963d6');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 26, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', '1ecd13b2ee8e9c984b3c9f4ada7678ade93e5938db80fae0b80876a6e66cc516');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 27, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"8","by":"player","given":1,"next":1,"outcome":"caught","rank":"8","refills":[{"books":[],"count":1,"seat":1}],"seat":1,"target":0}', '1268c7537a9e1909373ed0957f01576a2a068634e74186d383a77611ae2db765');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 28, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"5","by":"player","given":3,"next":null,"outcome":"caught","rank":"5","refills":[],"seat":1,"target":0}', '1bf562ef704896bebb44de68937b5e38fbfc416948320b8364cf8ddcc58f9607');
INSERT INTO public.events VALUES ('58nhd56d4svf2v', 29, 'finished', '2026-04-01T03:30:00.000Z', '{"reason":"all_books","secret":"990eae7321f02c07a12bfcd2751ad52340f3032a7dbdf354fc57e05c87b4ef20","winners":[0]}', '8c691c63831c06f3ce91525ea2816f2e4be4f73bb26d629aa2fafbbbf45cd13d');
INSERT INTO public.events VALUES ('ym4qjytqxa33k6', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"8fbde1d821c8ce74f043be399f9165c333402c2a7edc07aae5cf15df482431ab","host":"x8km5q87ha59h3","on_timeout":"auto_ask","pack":"66mf4s2yvc2k24","rules":{"book_keeps_turn":true,"book_size":2,"copies":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","ranks":4,"refill":1,"stall_limit":200},"sealed":true,"seats":2,"turn_seconds":null,"version":3}', '6348a18e1bc3fd290cb4d73497053eb111d17e05a52f4ecb63218a78efcce461');
INSERT INTO public.events VALUES ('ym4qjytqxa33k6', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"pt92cqp7ymzr8q"}', '5110a76e8ae8aa513e060b306fbb3288943a7b59726f286f74a720eb6fd5aafc');
INSERT INTO public.events VALUES ('ym4qjytqxa33k6', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x8km5q87ha59h3"},{"player":"pt92cqp7ymzr8q"}]}', 'd8d5df24cb747dec431e2a190a3723f38de87a32f91545889f7cbbee5c304c99');
INSERT INTO public.events VALUES ('ym4qjytqxa33k6', 4, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"5","by":"player","given":0,"next":0,"outcome":"fished","rank":"4","refills":[],"seat":0,"target":1}', 'da85e7b4bbbe1bcb152b649bc9cca07562774dd0d32e1265331f446d058c2375');
INSERT INTO public.events VALUES ('ym4qjytqxa33k6', 5, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"4","refills":[],"seat":0,"target":1}', '017b843b775a0103d4e9d0f439030309419dfe1f281d05e8038caaace0bce203');
INSERT INTO public.events VALUES ('ym4qjytqxa33k6', 6, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"3","refills":[],"seat":1,"target":0}', '1a72a1e961b0ecc24674c0c692de8c371285e759520c67e91acec0dae2d31db4');
INSERT INTO public.events VALUES ('ym4qjytqxa33k6', 7, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"4","by":"player","given":1,"next":0,"outcome":"caught","rank":"4","refills":[],"seat":0,"target":1}', 'e038fec074eef085688da233f63a0580437957c971acc28a2e3d83d2048ad131');
INSERT INTO public.events VALUES ('ym4qjytqxa33k6', 8, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"2","by":"player","given":1,"next":0,"outcome":"caught","rank":"2","refills":[{"books":[],"count":1,"seat":0}],"seat":0,"target":1}', '515941d7b4c98d07fd875d92aa9db6a4c525a3f817c0066dfac74a7f25ac3967');
INSERT INTO public.events VALUES ('ym4qjytqxa33k6', 9, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"3","by":"player","given":1,"next":null,"outcome":"caught","rank":"3","refills":[],"seat":0,"target":1}', '6b8907efc098f5b42b7f5563415de0613b6d6441e353729e2b9cbf6e9f688d8c');
INSERT INTO public.events VALUES ('ym4qjytqxa33k6', 10, 'finished', '2026-04-01T03:30:00.000Z', '{"reason":"all_books","secret":"91fb80cb26d621b6f90b87877146cbc940e573415af79987f0dd70e2a9478bc3","winners":[0]}', 'a6c91c5c04caaa4caf19a46ac92b87edbccd725d7233120c2ef5b625f93e0556');
INSERT INTO public.events VALUES ('mywx29qtp82h5y', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"cf901ba660d16575d6f6bc03bd09d5ae2f18a9c25243b7400c075f1edf1d3d70","host":"x8km5q87ha59h3","on_timeout":"auto_ask","pack":"tagabafpf5ctpg","rules":{"book_keeps_turn":true,"book_size":4,"copies":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","ranks":5,"refill":1,"stall_limit":200},"sealed":true,"seats":2,"turn_seconds":null,"version":3}', '42ed42bdd2b719c5262c42882b2c0f96786974e8b303c8ed79614c0426f21744');
INSERT INTO public.events VALUES ('ak5k7yhvxsyr82', 4, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"lucky_fish","rank":"K","refills":[],"seat":0,"signed":{"key":"2db69745be336ee6d646cef1d03f02dcc4c25872823fdc0cfc553fc48f80dc45","seq":3,"signature":"e29c07bbc0bbcea10fc533df28be260a12780c916420a2f23d27ac7bf1ea555177f5589daab3d006a4da389a5efcdefab0c14a031c9026bf08826c80e0645a03"},"target":1}', 'a526600d20bac931fa461010530757c48a6e72bb44e36ab42c464e9bcfcdf398');
INSERT INTO public.events VALUES ('jvapz6rybfcfyd', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"4fb59b17bb965175cbe0a3d6743e54f191241951a45068ba5e7ecd1f6151b46f","deck":["KD","KC","KH","2C","KS","9C","7C","3D","5C","3H","2S","JS","4D","QS","7H","2D"],"holidays":true,"host":"x8km5q87ha59h3","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":15},"sealed":true,"seats":2,"turn_seconds":86400,"version":2}', 'ed99f264c9b78c3e6d0fe4f8d3d458b711725f7a485e218ffda1af42b05713de');
INSERT INTO public.events VALUES ('jvapz6rybfcfyd', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"76szkyxjf3hrrj"}', 'c5bf99631fe274f0d76661d08ae71767db3a41f226eff5d847dd0858005a86f8');
INSERT INTO public.events VALUES ('jvapz6rybfcfyd', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x8km5q87ha59h3"},{"player":"76szkyxjf3hrrj"}]}', '39238d9b4606d37034b889c101d0f19d64cf5dac2ec78858237f4cd62c6ae64d');
INSERT INTO public.events VALUES ('jvapz6rybfcfyd', 4, 'holiday', '2026-04-01T03:30:00.000Z', '{"seat":0,"until":"2026-04-04T03:30:00.000Z"}', '57a6971de834f82ad0c3f40eb2e02ae3bf72c6864ce71f37499a04493ce035eb');
INSERT INTO public.events VALUES ('csv32h5u3drjx6', 1, 'created', '2026-04-01T03:30:00.000Z', '{"challenged":["pt92cqp7ymzr8q"],"commitment":"a57be119dd0fc4bf65adfb43849f3d92937a6bfa611610be198cf3a71c79ced4","host":"x8km5q87ha59h3","on_timeout":"auto_ask","order":[{"player":"x8km5q87ha59h3"},{"player":"pt92cqp7ymzr8q"}],"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"sealed":true,"seats":2,"turn_seconds":null,"version":1}', '0e31c222b4b6b00f48ef25bb77c1c43bfb3c4145cc734407a3a263e0a42abd11');
INSERT INTO public.events VALUES ('hubmfpymbt6h7m', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"7323dbeae17fe7c36811a6f883731fa410b2d27d92d6a69fdd02ebdeb615a62d","host":"x8km5q87ha59h3","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"sealed":true,"seats":2,"turn_seconds":null,"version":1}', '225e009c49b98faccbaf2a51f3c248960c3a71badf6eb896ce24e8ba88810da3');
INSERT INTO public.game_states VALUES ('u2pk4sh3atmba9', 19, NULL, NULL, '2026-03-02T00:30:00.000Z', '2026-03-02T03:30:00.000Z', 'finished', 'private', '2026-03-01T12:00:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":{"reason":"forfeit","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":"timeout","player":"x8km5q87ha59h3"},{"forfeited":null,"player":"pt92cqp7ymzr8q"}],"turn_seconds":3600}', NULL, 0, '0 0', 0);
INSERT INTO public.game_states VALUES ('xcejephrsjyvu9', 5, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'cancelled', 'private', '2026-03-02T03:30:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"x8km5q87ha59h3"}],"turn_seconds":null}', NULL, 0, '', 0);
INSERT INTO public.game_states VALUES ('h64rhfkuxq2edt', 5, NULL, NULL, '2026-03-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'finished', 'private', '2026-03-02T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":{"reason":"forfeit","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":"idle","player":"x8km5q87ha59h3"},{"forfeited":null,"player":"pt92cqp7ymzr8q"}],"turn_seconds":null}', NULL, 0, '0 0', 0);
INSERT INTO public.game_states VALUES ('828sejdt6wdkz3', 5, 0, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'active', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":false,"book_size":4,"end":"stock_empty","hand_over":"one","hand_size":7,"lucky_fish_keeps_turn":false,"must_hold":false,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"x8km5q87ha59h3"},{"forfeited":null,"player":"pt92cqp7ymzr8q"},{"forfeited":"resigned","player":"eb3f2p2dxudz72"}],"turn_seconds":null}', NULL, 0, '0 0 0', 0);
INSERT INTO public.game_states VALUES ('ck537f8dmjaauw', 7, 1, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'cancelled', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"open","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":15},"seats":[{"forfeited":null,"player":"x8km5q87ha59h3"},{"forfeited":null,"player":"pt92cqp7ymzr8q"}],"turn_seconds":null}', NULL, 0, '1 0', 0);
INSERT INTO public.game_states VALUES ('r2ar79jrvevjbt', 7, 1, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'active', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"open","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":15},"seats":[{"forfeited":null,"player":"x8km5q87ha59h3"},{"forfeited":null,"player":"pt92cqp7ymzr8q"}],"turn_seconds":null}', NULL, 0, '1 0', 0);
INSERT INTO public.game_states VALUES ('938bxtbzdvewqt', 5, NULL, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'finished', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","league":"db8s37bz9cxgj7","rematch_of":null,"result":{"reason":"forfeit","winners":[0]},"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"pt92cqp7ymzr8q"},{"forfeited":"resigned","player":"x8km5q87ha59h3"}],"turn_seconds":null}', NULL, 0, '0 0', 0);
INSERT INTO public.game_states VALUES ('fw8b6n9s36c3jb', 50, NULL, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'finished', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","rated":true,"rematch_of":null,"result":{"reason":"all_books","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"x8km5q87ha59h3"},{"forfeited":null,"player":"pt92cqp7ymzr8q"}],"turn_seconds":null}', NULL, 0, '10 16', 0);
INSERT INTO public.game_states VALUES ('2aeg93qph3bzj6', 53, NULL, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'finished', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":null,"result":{"reason":"all_books","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"x8km5q87ha59h3"},{"bot":{"name":"expert","settings":{}},"forfeited":null},{"forfeited":null,"player":"pt92cqp7ymzr8q"}],"turn_seconds":null}', NULL, 0, '10 11 5', 0);
INSERT INTO public.game_states VALUES ('k5kprzqk99r3dy', 2, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'lobby', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":"2aeg93qph3bzj6","result":null,"rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"bot":{"name":"expert","settings":{}},"forfeited":null},{"forfeited":null,"player":"x8km5q87ha59h3"}],"turn_seconds":null}', '2aeg93qph3bzj6', 1, '', 0);
INSERT INTO public.game_states VALUES ('58nhd56d4svf2v', 29, NULL, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'finished', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","pack":"sea","rematch_of":null,"result":{"reason":"all_books","winners":[0]},"rules":{"book_keeps_turn":true,"book_size":4,"copies":4,"end":"all_books","hand_over":"all","hand_size":4,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","ranks":7,"refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"x8km5q87ha59h3"},{"forfeited":null,"player":"pt92cqp7ymzr8q"}],"turn_seconds":null}', NULL, 0, '4 3', 0);
INSERT INTO public.game_states VALUES ('ym4qjytqxa33k6', 10, NULL, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'finished', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","pack":"66mf4s2yvc2k24","rematch_of":null,"result":{"reason":"all_books","winners":[0]},"rules":{"book_keeps_turn":true,"book_size":2,"copies":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","ranks":4,"refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"x8km5q87ha59h3"},{"forfeited":null,"player":"pt92cqp7ymzr8q"}],"turn_seconds":null}', NULL, 0, '4 0', 0);
INSERT INTO public.game_states VALUES ('mywx29qtp82h5y', 4, 1, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'active', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","pack":"tagabafpf5ctpg","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"copies":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","ranks":5,"refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"x8km5q87ha59h3"},{"forfeited":null,"player":"pt92cqp7ymzr8q"}],"turn_seconds":null}', NULL, 0, '0 0', 0);
INSERT INTO public.game_states VALUES ('b8bekgvcnvgwpe', 4, 0, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'cancelled', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"copies":4,"end":"all_books","hand_over":"all","hand_size":4,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","ranks":7,"refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"x8km5q87ha59h3"},{"forfeited":null,"player":"pt92cqp7ymzr8q"}],"turn_seconds":null}', NULL, 0, '0 0', 0);
INSERT INTO public.game_states VALUES ('c9j5qpsxjqfwga', 1, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'lobby', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"9daxu9z3ucrj5e"}],"turn_seconds":null}', NULL, 1, '', 0);
INSERT INTO public.game_states VALUES ('r33rrbhhxcqyxp', 1, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'lobby', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"copies":4,"end":"all_books","hand_over":"all","hand_size":4,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","ranks":7,"refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"x8km5q87ha59h3"}],"turn_seconds":null}', NULL, 1, '', 0);
INSERT INTO public.game_states VALUES ('ak5k7yhvxsyr82', 4, 0, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'active', 'public', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"x8km5q87ha59h3"},{"forfeited":null,"player":"pt92cqp7ymzr8q"}],"turn_seconds":null}', NULL, 0, '0 0', 0);
INSERT INTO public.game_states VALUES ('jvapz6rybfcfyd', 4, 0, '2026-04-05T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'active', 'private', '2026-04-01T03:30:00.000Z', '{"away":{"0":"2026-04-04T03:30:00.000Z"},"capacity":2,"deal":"open","holidays":true,"rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":15},"seats":[{"forfeited":null,"player":"x8km5q87ha59h3"},{"forfeited":null,"player":"76szkyxjf3hrrj"}],"turn_seconds":86400}', NULL, 0, '0 0', 0);
INSERT INTO public.game_states VALUES ('csv32h5u3drjx6', 1, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'lobby', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"challenge":true,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"x8km5q87ha59h3"}],"turn_seconds":null}', NULL, 0, '', 0);
INSERT INTO public.game_states VALUES ('hubmfpymbt6h7m', 1, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'lobby', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"x8km5q87ha59h3"}],"turn_seconds":null}', NULL, 1, '', 0);
INSERT INTO public.games VALUES ('u2pk4sh3atmba9', '0f3d6328c0de06425d70d737b9a15fb1e681a829de3a6ae08312446a980d09a8', '44fk28qqypbqwj39nuxgd84d', 'db76c59fb372fdb970013f7df52c7cd59d99efe72580f147aa4e555aab315fcd', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('h64rhfkuxq2edt', '89fe6d386868343770c688452c59080729b04dec50d2d1705a41756565353274', 'jgzc3vwypxzhpt2p4stufq86', '83da42934c28b84df85dad18ea1737b7347ab63907908ac0d844868fd18fc5cf', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('xcejephrsjyvu9', '38bb6ad0d3129fbfa1315286034b4b81eeba88c66755cb52a427285cc3337250', 'krrc4qegksgpp8tm8jrn2zfw', '83a569ab88fc885e636ac1e1812f38f25e129e992667b83bde08b0c5b8981347', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('r2ar79jrvevjbt', '1160c4d34f6621315c2a7bdec8a551f5e763bdf036b68bf8337f4cab3793e74e', 'ex7jmqgeetztsqkrv5ku2cy8', 'd0c38e74937b46f46c9d5da59435668ca8eb3995e6a98b8456032a85d9cf646e', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('ck537f8dmjaauw', '9c26bae34d72eb5a76faf1a1f28cc4c76219170a1009da790bea6f114b5f54fa', 'su88fpyx3jc7f63rnpuyzwfr', '68b157691194e8651deaedf73d1f9ae15fc333aa1bca2c8d7ec81a930114d0c1', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('938bxtbzdvewqt', 'aecd8e926a666500819a8c88eb046b6f45d89c2c15a0131f54bcd037792a1245', 'hkua7gwrha8jqxxu8hw63qtv', '84efda954ea519f2d49d889c2a27033b2e7edc9b118c390b4ba5b309b7f6ad1b', 'private', 'b60819a0a587497bda64839d4b4f8fd731ee3b37a2b1f640c8782bb3ae5afcdc', NULL, NULL);
INSERT INTO public.games VALUES ('828sejdt6wdkz3', 'eb1d3033958833ccf6ab32a4d75961886ece1ea94fec3d7e70b084a2b93b920b', 'nygvzpg7zqb848w2uujme4vp', 'ab005529ba1abbcf63e4b1c59fb2a616b18afbc878c27c38aec06eb510fb13c3', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('2aeg93qph3bzj6', 'e8c106e9dfd63a70c78f8042a4d083577e947408b6fe848d4416372baed5c6da', 'dbmrq4jk49c9h9shc264pwph', '78fc717a6b8c936c62fc7716d35a7bb84c36e44ce480761e989173fcf23a1880', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('fw8b6n9s36c3jb', '0bfc654de4dee7931d402624fe2aedfb32d2dcda7ce7b763bfa64a68a0515489', 'jrjb5j48syattf6gekakpbtu', '004b42fdbb15ebe5328a302f3082fb9dffbffd9a8e58007596db15cfd47bf9c7', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('k5kprzqk99r3dy', '176eccf051d6e2fa4ca3279ce3cbe38cad66a93c2292b06ef8cdf96e2a6f5859', '5j34budv7nvzkbwynembffka', '0e9c89e93cd9c9f06702012d536492df1bf5ef253bcc881ee96829a70f7aeba4', 'private', NULL, NULL, '2aeg93qph3bzj6');
INSERT INTO public.games VALUES ('58nhd56d4svf2v', '990eae7321f02c07a12bfcd2751ad52340f3032a7dbdf354fc57e05c87b4ef20', 'kunsdk4cjxneak6ztn7zhqqj', '3c0fecf1a2975e17a800a11a283b7d0fc6af876f968d5a3895c7cc1e260a2244', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('ym4qjytqxa33k6', '91fb80cb26d621b6f90b87877146cbc940e573415af79987f0dd70e2a9478bc3', 'sbfyzfk4jnvdnfhp4bevjtu9', '168e20746bd1a43b2b1491e246c90e2c3073242311d24b3df7bd1193fa7bb236', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('mywx29qtp82h5y', '208965120fd795ad254f7c538e175d6a951ed4ac904b891ee006a6ca2d8b40d9', 'rjj4qu7geb94y75gw7ejjmvz', '474cc285535185faf002f3153de70274d29f879251862205259df88a3ec899b8', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('b8bekgvcnvgwpe', 'f40f3f32f2e47c7981f77f455ebe5123a1dbc2e086f4d88f73ae83aaeceec29e', 'y42uvdnwrueqemfxjwvkk2vx', 'c2bc6e38cd512642e6e382666fd9727e65dc357cd0b9a1140a719f9a0c1e8b3b', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('c9j5qpsxjqfwga', '4baf3048356cdefc33270ad97dad554d61c026b06a3f67a02a6dd1339d53a967', 'b26zheuphgryw5eq2845ab6r', '9997becd071cf12387ade9944cbaf51e432f0d20b4bea9a1a184988d7573bb5c', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('r33rrbhhxcqyxp', '6e4ee640ee95992e1eaea6d7d181bc83c2d896b8b45e83980010787a7a05f1f8', '6t9r9zv55ayn6rjwsn8q3scq', '6b1fc03826abc96b4521ad2be9d302e12217d67ddd902a29cd2961963b7b68db', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('ak5k7yhvxsyr82', 'fc04a5c26aa3dd540398f9b57a750730c23b8435468d45a064050379e1788384', 't2xpqx2psvet4b5948aj6wvb', '8df3c5a37d47df2e276fcbb9a32bba8aece1a2e90b2e85c5c47c6af247bf8bc7', 'public', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('jvapz6rybfcfyd', '4beece1ef664b07b0a70306b96ff8cbc935879d7e9c8b24d916ee8ed6dd2f6b5', '3739d9ftedv4uefa8dvs3vww', 'ff3ee20cbffaf6ee6f26f47c8dbc7a420a644b62eecb17d931897901edecdd9a', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('csv32h5u3drjx6', '1d2cba09a57248ac839b7acbaf015183bd951724e236848748516705a36a2063', 'bx9xhny36ju66fv5r9bt9baw', 'c34148c5655152aa59b6b7bd0cb5917bc52cab1b2405eac7a6073b435e92adbe', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('hubmfpymbt6h7m', '40f6b9ff5f032f13d049f315c6dfe1bcc2a3e1512df5511d6d439c2a27cb0076', 'ttfr38kj8whpfme6zeqh76y8', '87975d120452b88b0f30b4435923a0c411dca90f3b4a07817c73403885949fe5', 'private', NULL, NULL, NULL);
INSERT INTO public.heartbeat VALUES (1, '2026-04-01T03:30:00.000Z');
INSERT INTO public.heeded_awards VALUES ('results', 208);
INSERT INTO public.heeded_awards VALUES ('results', 209);
INSERT INTO public.heeded_awards VALUES ('ratings', 208);
INSERT INTO public.heeded_awards VALUES ('ratings', 209);
INSERT INTO public.holidays VALUES ('x8km5q87ha59h3', 1, '2026-04-01T03:30:00.000Z', '2026-04-04T03:30:00.000Z', 1);
INSERT INTO public.host_choices VALUES ('link', '7a3b5b5da15e11f8c595a00044223dcec8853322280226058c12bd4149738a7a');
INSERT INTO public.idle_turns VALUES ('828sejdt6wdkz3', 'deadline_near', 'x8km5q87ha59h3', 5, '2026-04-01T03:30:00.000Z');
INSERT INTO public.idle_turns VALUES ('828sejdt6wdkz3', 'reminder', 'x8km5q87ha59h3', 5, '2026-04-01T03:30:00.000Z');
INSERT INTO public.idle_turns VALUES ('ak5k7yhvxsyr82', 'deadline_near', 'x8km5q87ha59h3', 4, '2026-04-01T03:30:00.000Z');
INSERT INTO public.idle_turns VALUES ('ak5k7yhvxsyr82', 'reminder', 'x8km5q87ha59h3', 4, '2026-04-01T03:30:00.000Z');
INSERT INTO public.invitations VALUES ('cdb16f670b5d60b292bfd7fad3798aec8f5da045dff552abd0691f13708a253b', 1, '2026-04-15T03:30:00.000Z', 'j2uuj6224sn6rd');
INSERT INTO public.invitations VALUES ('7a3b5b5da15e11f8c595a00044223dcec8853322280226058c12bd4149738a7a', 1, '2026-04-02T03:30:00.000Z', NULL);
INSERT INTO public.join_codes VALUES ('VK5FMH', 'r33rrbhhxcqyxp', '2026-04-01T04:30:00.000Z');
INSERT INTO public.leaderboard VALUES ('x8km5q87ha59h3');
INSERT INTO public.league_members VALUES ('db8s37bz9cxgj7', 'x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', 0, 0);
INSERT INTO public.league_members VALUES ('db8s37bz9cxgj7', 'pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', 0, 0);
INSERT INTO public.league_members VALUES ('db8s37bz9cxgj7', '76szkyxjf3hrrj', '2026-04-01T03:30:00.000Z', 0, 0);
INSERT INTO public.league_members VALUES ('db8s37bz9cxgj7', '929thga6nja5fg', '2026-04-01T03:30:00.000Z', 0, 0);
INSERT INTO public.league_members VALUES ('yydch8dgf4gfmm', '31b39749815f4f', '2026-04-01T03:30:00.000Z', 0, 1);
INSERT INTO public.leagues VALUES ('yydch8dgf4gfmm', 'x8km5q87ha59h3', '5C', '5y7pgc6ybbyncqtgg8n5ct9f', '{"rules":{"hand_size":null,"book_size":4,"must_hold":true,"hand_over":"all","lucky_fish_keeps_turn":true,"book_keeps_turn":true,"pass_to":"left","refill":1,"end":"all_books","stall_limit":200},"turn_seconds":null,"on_timeout":"auto_ask","round_days":null,"rounds":null,"rounds_at_once":1,"rated":false}', 'lobby', '2026-04-01T03:30:00.000Z', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.leagues VALUES ('db8s37bz9cxgj7', 'x8km5q87ha59h3', '4B', 'j6b7q5336y4w2fryzpqwhksh', '{"rules":{"hand_size":null,"book_size":4,"must_hold":true,"hand_over":"all","lucky_fish_keeps_turn":true,"book_keeps_turn":true,"pass_to":"left","refill":1,"end":"all_books","stall_limit":200},"turn_seconds":null,"on_timeout":"auto_ask","round_days":7.0,"rounds":null,"rounds_at_once":2,"rated":false}', 'active', '2026-04-01T03:30:00.000Z', NULL, NULL, '2026-04-08T03:30:00.000Z', NULL, NULL, NULL);
INSERT INTO public.mail_quotas VALUES ('c1bb127f05db1136157511a0d788a72fc5ea66c3891176f2e77a217bd1b921e8', 1, '2026-04-01T04:30:00.000Z');
INSERT INTO public.mail_quotas VALUES ('7568ea80e34f4b95e2d69bbbc5ba3ac6872512b70c95af87a005d85c438a489a', 1, '2026-04-02T03:30:00.000Z');
INSERT INTO public.mail_quotas VALUES ('0c50261269c4d0f3efd065089814a9f8de8d69a9fdd8f84c756cf3e7f6541beb', 1, '2026-04-01T04:30:00.000Z');
INSERT INTO public.mail_quotas VALUES ('0e5ef2c12a9c3d245c7d6040ca44561b2a57fe7a4b1be1c99085c30351577b57', 1, '2026-04-02T03:30:00.000Z');
INSERT INTO public.mail_server VALUES (1, NULL, 0, '');
INSERT INTO public.meetings VALUES ('x8km5q87ha59h3', 'pt92cqp7ymzr8q', '2026-03-02T03:30:00.000Z', 'u2pk4sh3atmba9', -1);
INSERT INTO public.meetings VALUES ('pt92cqp7ymzr8q', 'x8km5q87ha59h3', '2026-03-02T03:30:00.000Z', 'u2pk4sh3atmba9', 1);
INSERT INTO public.meetings VALUES ('x8km5q87ha59h3', 'pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', 'h64rhfkuxq2edt', -1);
INSERT INTO public.meetings VALUES ('pt92cqp7ymzr8q', 'x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', 'h64rhfkuxq2edt', 1);
INSERT INTO public.meetings VALUES ('pt92cqp7ymzr8q', 'x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', '938bxtbzdvewqt', 1);
INSERT INTO public.meetings VALUES ('x8km5q87ha59h3', 'pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', '938bxtbzdvewqt', -1);
INSERT INTO public.meetings VALUES ('x8km5q87ha59h3', 'pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', '2aeg93qph3bzj6', 1);
INSERT INTO public.meetings VALUES ('pt92cqp7ymzr8q', 'x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', '2aeg93qph3bzj6', -1);
INSERT INTO public.meetings VALUES ('x8km5q87ha59h3', 'pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', 'fw8b6n9s36c3jb', -1);
INSERT INTO public.meetings VALUES ('pt92cqp7ymzr8q', 'x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', 'fw8b6n9s36c3jb', 1);
INSERT INTO public.meetings VALUES ('x8km5q87ha59h3', 'pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', '58nhd56d4svf2v', 0);
INSERT INTO public.meetings VALUES ('pt92cqp7ymzr8q', 'x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', '58nhd56d4svf2v', 0);
INSERT INTO public.meetings VALUES ('x8km5q87ha59h3', 'pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', 'ym4qjytqxa33k6', 1);
INSERT INTO public.meetings VALUES ('pt92cqp7ymzr8q', 'x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', 'ym4qjytqxa33k6', -1);
INSERT INTO public.meetings VALUES ('x8km5q87ha59h3', 'pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', 'b8bekgvcnvgwpe', 0);
INSERT INTO public.meetings VALUES ('pt92cqp7ymzr8q', 'x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', 'b8bekgvcnvgwpe', 0);
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', 'u2pk4sh3atmba9', 0, 'finished', '2026-03-02T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('pt92cqp7ymzr8q', 'u2pk4sh3atmba9', 1, 'finished', '2026-03-02T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', 'xcejephrsjyvu9', 0, 'cancelled', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', 'h64rhfkuxq2edt', 0, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('pt92cqp7ymzr8q', 'h64rhfkuxq2edt', 1, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', 'r2ar79jrvevjbt', 0, 'active', '');
INSERT INTO public.memberships VALUES ('pt92cqp7ymzr8q', 'r2ar79jrvevjbt', 1, 'active', '');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', 'ck537f8dmjaauw', 0, 'cancelled', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('pt92cqp7ymzr8q', 'ck537f8dmjaauw', 1, 'cancelled', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('pt92cqp7ymzr8q', '938bxtbzdvewqt', 0, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', '938bxtbzdvewqt', 1, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', '828sejdt6wdkz3', 0, 'active', '');
INSERT INTO public.memberships VALUES ('pt92cqp7ymzr8q', '828sejdt6wdkz3', 1, 'active', '');
INSERT INTO public.memberships VALUES ('eb3f2p2dxudz72', '828sejdt6wdkz3', 2, 'active', '');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', '2aeg93qph3bzj6', 0, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('pt92cqp7ymzr8q', '2aeg93qph3bzj6', 2, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', 'fw8b6n9s36c3jb', 0, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('pt92cqp7ymzr8q', 'fw8b6n9s36c3jb', 1, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', 'k5kprzqk99r3dy', 1, 'lobby', '');
INSERT INTO public.memberships VALUES ('pt92cqp7ymzr8q', 'k5kprzqk99r3dy', NULL, 'lobby', '');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', '58nhd56d4svf2v', 0, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('pt92cqp7ymzr8q', '58nhd56d4svf2v', 1, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', 'ym4qjytqxa33k6', 0, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('pt92cqp7ymzr8q', 'ym4qjytqxa33k6', 1, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', 'mywx29qtp82h5y', 0, 'active', '');
INSERT INTO public.memberships VALUES ('pt92cqp7ymzr8q', 'mywx29qtp82h5y', 1, 'active', '');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', 'b8bekgvcnvgwpe', 0, 'cancelled', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('pt92cqp7ymzr8q', 'b8bekgvcnvgwpe', 1, 'cancelled', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('9daxu9z3ucrj5e', 'c9j5qpsxjqfwga', 0, 'lobby', '');
INSERT INTO public.memberships VALUES ('ztby6tb4sh3tsk', 'c9j5qpsxjqfwga', NULL, 'lobby', '');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', 'r33rrbhhxcqyxp', 0, 'lobby', '');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', 'ak5k7yhvxsyr82', 0, 'active', '');
INSERT INTO public.memberships VALUES ('pt92cqp7ymzr8q', 'ak5k7yhvxsyr82', 1, 'active', '');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', 'jvapz6rybfcfyd', 0, 'active', '');
INSERT INTO public.memberships VALUES ('76szkyxjf3hrrj', 'jvapz6rybfcfyd', 1, 'active', '');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', 'csv32h5u3drjx6', 0, 'lobby', '');
INSERT INTO public.memberships VALUES ('pt92cqp7ymzr8q', 'csv32h5u3drjx6', NULL, 'lobby', '');
INSERT INTO public.memberships VALUES ('x8km5q87ha59h3', 'hubmfpymbt6h7m', 0, 'lobby', '');
INSERT INTO public.messages VALUES ('xrzns7b442ca2v', 'fw8b6n9s36c3jb', 1, 'x8km5q87ha59h3', 'Good game 🐟', '2026-04-01T03:30:00.000Z');
INSERT INTO public.notice_preferences VALUES ('x8km5q87ha59h3', '', '21:00', '07:00', 'Asia/Tokyo');
INSERT INTO public.nudges VALUES ('pt92cqp7ymzr8q', 'ck537f8dmjaauw', 'mpqxdg7c', '2026-04-01T03:30:00.000Z');
INSERT INTO public.nudges VALUES ('x8km5q87ha59h3', 'ck537f8dmjaauw', '8fjzpfva', '2026-04-01T03:30:00.000Z');
INSERT INTO public.nudges VALUES ('pt92cqp7ymzr8q', 'r2ar79jrvevjbt', 'r8n39y4d', '2026-04-01T03:30:00.000Z');
INSERT INTO public.nudges VALUES ('x8km5q87ha59h3', 'r2ar79jrvevjbt', 'xnpzjhpr', '2026-04-01T03:30:00.000Z');
INSERT INTO public.nudges VALUES ('pt92cqp7ymzr8q', 'fw8b6n9s36c3jb', 'fbjmxjsn', '2026-04-01T03:30:00.000Z');
INSERT INTO public.nudges VALUES ('x8km5q87ha59h3', 'fw8b6n9s36c3jb', '8nsrwux5', '2026-04-01T03:30:00.000Z');
INSERT INTO public.nudges VALUES ('pt92cqp7ymzr8q', '58nhd56d4svf2v', 'fu9un449', '2026-04-01T03:30:00.000Z');
INSERT INTO public.nudges VALUES ('x8km5q87ha59h3', '58nhd56d4svf2v', 'uua3peeh', '2026-04-01T03:30:00.000Z');
INSERT INTO public.nudges VALUES ('pt92cqp7ymzr8q', 'b8bekgvcnvgwpe', 'sf7xh39s', '2026-04-01T03:30:00.000Z');
INSERT INTO public.nudges VALUES ('x8km5q87ha59h3', 'b8bekgvcnvgwpe', 'b9ranv4s', '2026-04-01T03:30:00.000Z');
INSERT INTO public.outage_losses VALUES ('5ecedumse2s9ks', 'u2pk4sh3atmba9', 17, '2026-03-02T03:30:00.000Z', 'game');
INSERT INTO public.outages VALUES ('2026-03-01T12:00:00.000Z', '2026-03-01T12:30:00.000Z', '2026-03-01T15:30:00.000Z');
INSERT INTO public.outbox VALUES ('h34fr3gmv47fvh', 'me664w6kvj8dvs', 'x8km5q87ha59h3', NULL, 0, 'way_back', NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0, 'mail');
INSERT INTO public.outbox VALUES ('qz49mhcbrwrtwj', 'wb424tur3kajrc', 'x8km5q87ha59h3', NULL, 0, 'account.token_made', NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0, 'mail');
INSERT INTO public.outbox VALUES ('4mtmc25pxmgkhr', 'x983qnrc3vcchs', 'x8km5q87ha59h3', NULL, 0, 'account.token_made', NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0, 'push');
INSERT INTO public.outbox VALUES ('ghc3xmzknd5f5p', '9njhd9fepqwbhz', '76szkyxjf3hrrj', 'jvapz6rybfcfyd', 3, 'game_started', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0, 'webhook');
INSERT INTO public.outbox VALUES ('xnednqkvwvx2wn', 'wb424tur3kajrc', 'x8km5q87ha59h3', 'jvapz6rybfcfyd', 3, 'game_started', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0, 'mail-delayed');
INSERT INTO public.outbox VALUES ('7rh54vt4685uhx', 'x983qnrc3vcchs', 'x8km5q87ha59h3', 'jvapz6rybfcfyd', 3, 'game_started', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0, 'push');
INSERT INTO public.outbox VALUES ('gf2p8aqqmmpu4p', 'wb424tur3kajrc', 'x8km5q87ha59h3', 'jvapz6rybfcfyd', 3, 'your_turn', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0, 'mail-delayed');
INSERT INTO public.outbox VALUES ('992jmyewqv7gj6', 'x983qnrc3vcchs', 'x8km5q87ha59h3', 'jvapz6rybfcfyd', 3, 'your_turn', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0, 'push');
INSERT INTO public.outbox VALUES ('x3zu822c4zt2w3', 'wb424tur3kajrc', 'x8km5q87ha59h3', 'jvapz6rybfcfyd', 4, 'deadline_near', '2026-04-05T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-04T21:30:00.000Z', '2026-04-04T21:30:00.000Z', 0, 'mail');
INSERT INTO public.outbox VALUES ('2n8bn97zu29cn2', 'x983qnrc3vcchs', 'x8km5q87ha59h3', 'jvapz6rybfcfyd', 4, 'deadline_near', '2026-04-05T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-04T21:30:00.000Z', '2026-04-04T21:30:00.000Z', 0, 'push');
INSERT INTO public.pack_holders VALUES ('x8km5q87ha59h3', '66mf4s2yvc2k24', '2026-04-01T03:30:00.000Z');
INSERT INTO public.pack_holders VALUES ('x8km5q87ha59h3', 'tagabafpf5ctpg', '2026-04-01T03:30:00.000Z');
INSERT INTO public.packs VALUES ('66mf4s2yvc2k24', 'x8km5q87ha59h3', 'Pairs', 'es', '[{"word": "a", "partner": {"word": "w"}}, {"word": "b", "partner": {"word": "x"}}, {"word": "c", "partner": {"word": "y"}}, {"word": "d", "partner": {"word": "z"}}]', '54a748cjsxsn4z5xmwj2qqnx');
INSERT INTO public.packs VALUES ('tagabafpf5ctpg', 'x8km5q87ha59h3', 'Farm', 'en', '[{"word": "cat", "picture": "f8482e2c81a2a7571407"}, {"word": "dog"}, {"word": "hen"}, {"word": "owl"}, {"word": "ant"}]', '7vcf33jh7m5v7hby6uzxpk55');
INSERT INTO public.pairing_rulings VALUES ('eby74rfc37d8fm', 1, 'j2uuj6224sn6rd', '2026-04-01T03:30:00.000Z', 'Nobody else came');
INSERT INTO public.pairings VALUES ('4hpfcyp9xjegmc', 'db8s37bz9cxgj7', 3, 'x8km5q87ha59h3', '76szkyxjf3hrrj', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.pairings VALUES ('dzbbhke3tf8nua', 'db8s37bz9cxgj7', 3, '929thga6nja5fg', 'pt92cqp7ymzr8q', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.pairings VALUES ('7vkcmum2e56zjt', 'db8s37bz9cxgj7', 2, 'x8km5q87ha59h3', '929thga6nja5fg', '2026-04-01T03:30:00.000Z', '2026-04-08T03:30:00.000Z', NULL, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.pairings VALUES ('e4zewz5tzewr87', 'db8s37bz9cxgj7', 2, '76szkyxjf3hrrj', 'pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', '2026-04-08T03:30:00.000Z', NULL, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.pairings VALUES ('zr7taxny6ajm4v', 'db8s37bz9cxgj7', 1, 'pt92cqp7ymzr8q', 'x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', '2026-04-08T03:30:00.000Z', '938bxtbzdvewqt', 1, 'pt92cqp7ymzr8q', NULL, NULL, NULL);
INSERT INTO public.pairings VALUES ('eby74rfc37d8fm', 'db8s37bz9cxgj7', 1, '929thga6nja5fg', '76szkyxjf3hrrj', '2026-04-01T03:30:00.000Z', NULL, NULL, 0, '929thga6nja5fg', 'walkover', NULL, 1);
INSERT INTO public.picture_uses VALUES ('tagabafpf5ctpg', 'f8482e2c81a2a7571407');
INSERT INTO public.pictures VALUES ('f8482e2c81a2a7571407', 'x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', '\xffd8ffe000104a46494600010100000100010000ffdb004300080606070605080707070909080a0c140d0c0b0b0c1912130f141d1a1f1e1d1a1c1c20242e2720222c231c1c2837292c30313434341f27393d38323c2e333432ffdb0043010909090c0b0c180d0d1832211c213232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232ffc00011080190019003012200021101031101ffc4001500010100000000000000000000000000000006ffc40014100100000000000000000000000000000000ffc400160101010100000000000000000000000000000607ffc40014110100000000000000000000000000000000ffda000c03010002110311003f008b0132dc4000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001fffd9');
INSERT INTO public.plans VALUES ('jvapz6rybfcfyd', '76szkyxjf3hrrj', 1, '{"seq":3,"asks":[[0,"2"]]}', 0);
INSERT INTO public.players VALUES ('76szkyxjf3hrrj', 'Çy 魚', '344e1d523bbb059be2d18dd75d3e6559e699306583a140e7ec4659505e470ad4', '2026-03-01T12:00:00.000Z', 'player', 0, '', NULL, NULL, NULL, 'en', NULL, NULL);
INSERT INTO public.players VALUES ('j2uuj6224sn6rd', 'Judy', '6acba0723598023615370c948b8a828a0273cce1c0b851fc5bdbc6926cead5ec', '2026-03-01T12:00:00.000Z', 'arbiter', 0, '', NULL, NULL, NULL, 'en', NULL, NULL);
INSERT INTO public.players VALUES ('f9k3azm4fqdad3', 'Rude', 'f629b30630e5022310a097821d4c7b493ddf25e0a35e4c723621df431d51ecc2', '2026-04-01T03:30:00.000Z', 'player', 1, '', NULL, NULL, NULL, 'en', NULL, NULL);
INSERT INTO public.players VALUES ('929thga6nja5fg', 'Di', 'ebab3ae0a6875fb5fc1e7f0f6b994a4e80005dcf5dafcbcf4b588092aaf80ea8', '2026-04-01T03:30:00.000Z', 'player', 0, '', NULL, NULL, NULL, 'en', NULL, NULL);
INSERT INTO public.players VALUES ('31b39749815f4f', 'Ed', '10ac877dbffa8fea2f8f3a1afd5a67d21e3f94685100b22e015d83925fefc087', '2026-04-01T03:30:00.000Z', 'player', 0, '', 'x8km5q87ha59h3', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('eb3f2p2dxudz72', NULL, NULL, '2026-04-01T03:30:00.000Z', 'player', 0, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('x8km5q87ha59h3', 'Ann', '62d14c33effda8e2a1cb8ceeda63dc26290d136f3e046fe15921220b178c2067', '2026-03-01T12:00:00.000Z', 'player', 0, '', NULL, NULL, NULL, 'en', 'owl', NULL);
INSERT INTO public.players VALUES ('pt92cqp7ymzr8q', 'Bob', '71a4d14e66a41a8dd24753efc008784176f4d65087e2760db8ebefa731ef0f8d', '2026-03-01T12:00:00.000Z', 'player', 0, '', NULL, NULL, 'ar', 'en', NULL, NULL);
INSERT INTO public.players VALUES ('9daxu9z3ucrj5e', 'Mia', NULL, '2026-04-01T03:30:00.000Z', 'player', 0, '', NULL, NULL, NULL, NULL, NULL, 'c9j5qpsxjqfwga');
INSERT INTO public.players VALUES ('ztby6tb4sh3tsk', 'Leo', NULL, '2026-04-01T03:30:00.000Z', 'player', 0, '', NULL, NULL, NULL, NULL, NULL, 'c9j5qpsxjqfwga');
INSERT INTO public.push_keys VALUES (1, '1bf637975dd7ecbb9ac8f7bbc4515c1c7e24d7d0ee022f1c0dc4661968bb9496');
INSERT INTO public.rating_steps VALUES ('x8km5q87ha59h3', 156, 'fw8b6n9s36c3jb', '2026-04-01T03:30:00.000Z', 1, 23.682213547591854, 8.300919465173033, 2, NULL);
INSERT INTO public.rating_steps VALUES ('pt92cqp7ymzr8q', 156, 'fw8b6n9s36c3jb', '2026-04-01T03:30:00.000Z', 1, 26.317786452408146, 8.300919465173033, 2, NULL);
INSERT INTO public.refusals VALUES ('r2ar79jrvevjbt', 'pt92cqp7ymzr8q', 1, '2026-04-01T03:30:00.000Z', 7, 'unknown_target', 9, 'K');
INSERT INTO public.refusals VALUES ('ck537f8dmjaauw', 'pt92cqp7ymzr8q', 1, '2026-04-01T03:30:00.000Z', 7, 'unknown_target', 9, 'K');
INSERT INTO public.replies VALUES ('jhzdhvkxnkd74c', 'x8km5q87ha59h3', 1, 'It was not', '2026-04-01T03:30:00.000Z');
INSERT INTO public.replies VALUES ('srfr86r8j6qw8x', 'x8km5q87ha59h3', 1, 'It was not', '2026-04-01T03:30:00.000Z');
INSERT INTO public.reports VALUES ('p338cywfupzkv9', 'x8km5q87ha59h3', 'pt92cqp7ymzr8q', NULL, '', 'He gloats', '2026-04-01T03:30:00.000Z', NULL, 'chat', NULL, 'Bob', '[]', NULL);
INSERT INTO public.results VALUES ('x8km5q87ha59h3', '2026-03-02T03:30:00.000Z', 'u2pk4sh3atmba9', 'lost', 'standard', 0, 0, 0);
INSERT INTO public.results VALUES ('pt92cqp7ymzr8q', '2026-03-02T03:30:00.000Z', 'u2pk4sh3atmba9', 'won', 'standard', 0, 0, 0);
INSERT INTO public.results VALUES ('x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', 'h64rhfkuxq2edt', 'lost', 'standard', 0, 0, 0);
INSERT INTO public.results VALUES ('pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', 'h64rhfkuxq2edt', 'won', 'standard', 0, 0, 0);
INSERT INTO public.results VALUES ('pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', '938bxtbzdvewqt', 'won', 'standard', 0, 0, 0);
INSERT INTO public.results VALUES ('x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', '938bxtbzdvewqt', 'lost', 'standard', 0, 0, 0);
INSERT INTO public.results VALUES ('x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', '2aeg93qph3bzj6', 'lost', 'pairs', 10, 18, 7);
INSERT INTO public.results VALUES ('pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', '2aeg93qph3bzj6', 'lost', 'pairs', 5, 12, 1);
INSERT INTO public.results VALUES ('x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', 'fw8b6n9s36c3jb', 'lost', 'pairs', 10, 21, 1);
INSERT INTO public.results VALUES ('pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', 'fw8b6n9s36c3jb', 'won', 'pairs', 16, 25, 8);
INSERT INTO public.results VALUES ('x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', '58nhd56d4svf2v', 'tied', 'short', 4, 16, 4);
INSERT INTO public.results VALUES ('pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', '58nhd56d4svf2v', 'tied', 'short', 3, 9, 2);
INSERT INTO public.results VALUES ('x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', 'ym4qjytqxa33k6', 'won', 'custom', 4, 5, 3);
INSERT INTO public.results VALUES ('pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', 'ym4qjytqxa33k6', 'lost', 'custom', 0, 1, 0);
INSERT INTO public.results VALUES ('x8km5q87ha59h3', '2026-04-01T03:30:00.000Z', 'b8bekgvcnvgwpe', 'tied', 'short', 0, 1, 1);
INSERT INTO public.results VALUES ('pt92cqp7ymzr8q', '2026-04-01T03:30:00.000Z', 'b8bekgvcnvgwpe', 'tied', 'short', 0, 0, 0);
INSERT INTO public.reveals VALUES ('jhzdhvkxnkd74c', 'j2uuj6224sn6rd', '2026-04-01T03:30:00.000Z');
INSERT INTO public.reveals VALUES ('srfr86r8j6qw8x', 'j2uuj6224sn6rd', '2026-04-01T03:30:00.000Z');
INSERT INTO public.ruling_order VALUES ('58nhd56d4svf2v', 1, 208, 29);
INSERT INTO public.ruling_order VALUES ('b8bekgvcnvgwpe', 1, 209, 4);
INSERT INTO public.ruling_order VALUES ('ck537f8dmjaauw', 1, 210, 7);
INSERT INTO public.ruling_order VALUES ('r2ar79jrvevjbt', 1, 211, 7);
INSERT INTO public.rulings VALUES ('r2ar79jrvevjbt', 1, 'jhzdhvkxnkd74c', 4, 'upheld', 0, 'j2uuj6224sn6rd', '2026-04-01T03:30:00.000Z', 'Agreed', NULL);
INSERT INTO public.rulings VALUES ('ck537f8dmjaauw', 1, 'srfr86r8j6qw8x', 4, 'upheld', 1, 'j2uuj6224sn6rd', '2026-04-01T03:30:00.000Z', 'Agreed', NULL);
INSERT INTO public.rulings VALUES ('58nhd56d4svf2v', 1, NULL, NULL, NULL, 0, NULL, '2026-04-01T03:30:00.000Z', 'A tie', '0,1');
INSERT INTO public.rulings VALUES ('b8bekgvcnvgwpe', 1, NULL, NULL, NULL, 0, NULL, '2026-04-01T03:30:00.000Z', 'A tie', '0,1');
INSERT INTO public.schema_compatibility VALUES ('0026', '0009');
INSERT INTO public.shares VALUES ('2aeg93qph3bzj6', 'npucw3nt6y32zufkttar5gdk', 'x8km5q87ha59h3', '2026-04-01T03:30:00.000Z');
INSERT INTO public.signing_keys VALUES (1, 'f6e7cdcc3d1a21422f4c6ee54326ecd7eae19fc5755bdcce2e8b67f36d63ad3f', '2026-12-31T07:52:42.994Z');
INSERT INTO public.signing_keys VALUES (2, '2dd20802a3c9df8dbb5525063f0d86900b74e6aa4a0213d7174cf5482decf7ab', '2026-04-01T03:30:00.000Z');
INSERT INTO public.tokens VALUES ('5egczbk4nu3d3j', '78f88e8ef8747049ca9ff2b5dd34473d5f95f84bb2f2dfe96fc9077438f782c9', 'x8km5q87ha59h3', '', '2026-03-01T12:00:00.000Z', 'account', NULL);
INSERT INTO public.tokens VALUES ('4euepemah38y78', '3f381cf554f0ceff5e0cd5b95291c9e75b70ff350f793dc27ab7a22c71e2a36d', 'pt92cqp7ymzr8q', '', '2026-03-01T12:00:00.000Z', 'account', NULL);
INSERT INTO public.tokens VALUES ('qtdwtkb26uehm7', '9ed2cef7c3628410ad8076a22794ff2a894f5b903b1d5b944870ebd287119dd5', '76szkyxjf3hrrj', '', '2026-03-01T12:00:00.000Z', 'account', NULL);
INSERT INTO public.tokens VALUES ('ccwh66pbbzwy9c', 'f7627062fe11b98f461b9b22dabf3d563612cc7efb96bd203a725124061a9cad', 'j2uuj6224sn6rd', '', '2026-03-01T12:00:00.000Z', 'account', NULL);
INSERT INTO public.tokens VALUES ('xcqs5k535267z8', '8a7c4fe973a27fb129bd304421a434732e7a3b7d9224573a72c1c80fe667acb1', 'f9k3azm4fqdad3', '', '2026-04-01T03:30:00.000Z', 'account', NULL);
INSERT INTO public.tokens VALUES ('43uzq8x8hq7jt4', 'ce0ae3854a4ad18da74d4fad9cfa432daacba70f13baff5494a0a22a4fe6e39c', '929thga6nja5fg', '', '2026-04-01T03:30:00.000Z', 'account', NULL);
INSERT INTO public.tokens VALUES ('c7aspycem29fq8', '95c578bfafb01be78dc46acf7fa929aabf94219d27178ec96bcebd2f94279484', '9daxu9z3ucrj5e', '', '2026-04-01T03:30:00.000Z', 'account', NULL);
INSERT INTO public.tokens VALUES ('mhux9tzpbt47ku', 'dae9fd773f49dd08fbb330bd0f2382c1bf757f3c44b0aff8f19096968af64f41', 'ztby6tb4sh3tsk', '', '2026-04-01T03:30:00.000Z', 'account', NULL);
INSERT INTO public.tokens VALUES ('9zm9gp9at4gg94', '732f6bea52f61ffbdea4f9accbc8d70e6506439358e429017731cf68fd97a100', 'x8km5q87ha59h3', 'A program', '2026-04-01T03:30:00.000Z', 'play', NULL);
INSERT INTO public.traces VALUES ('x8km5q87ha59h3', 'u2pk4sh3atmba9', 'look-6', '2026-03-01T15:30:00.000Z', '2026-03-01T15:30:00.000Z', 'not_seen', '');
INSERT INTO public.traces VALUES ('pt92cqp7ymzr8q', 'u2pk4sh3atmba9', 'look-10', '2026-03-01T18:30:00.000Z', '2026-03-01T18:30:00.000Z', 'not_seen', '');
INSERT INTO public.traces VALUES ('x8km5q87ha59h3', 'u2pk4sh3atmba9', 'look-12', '2026-03-01T21:30:00.000Z', '2026-03-01T21:30:00.000Z', 'not_seen', '');
INSERT INTO public.traces VALUES ('pt92cqp7ymzr8q', 'u2pk4sh3atmba9', 'look-15', '2026-03-02T00:30:00.000Z', '2026-03-02T00:30:00.000Z', 'not_seen', '');
INSERT INTO public.traces VALUES ('x8km5q87ha59h3', 'u2pk4sh3atmba9', 'look-17', '2026-03-02T03:30:00.000Z', '2026-03-02T03:30:00.000Z', 'not_seen', '');
INSERT INTO public.traces VALUES ('x8km5q87ha59h3', 'h64rhfkuxq2edt', 'look-4', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'not_seen', '');
INSERT INTO public.voids VALUES ('ck537f8dmjaauw', '2026-04-01T03:30:00.000Z');
INSERT INTO public.voids VALUES ('b8bekgvcnvgwpe', '2026-04-01T03:30:00.000Z');
SELECT pg_catalog.setval('public.signals_id_seq', 1, false);
SELECT pg_catalog.setval('public.unplaced_events_id_seq', 219, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.activity
    ADD CONSTRAINT pk_activity PRIMARY KEY (player_id, number);
ALTER TABLE ONLY public.acts
    ADD CONSTRAINT pk_acts PRIMARY KEY (id);
ALTER TABLE ONLY public.backups
    ADD CONSTRAINT pk_backups PRIMARY KEY (number);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT pk_blocks PRIMARY KEY (player_id, blocked_id);
ALTER TABLE ONLY public.card_makers
    ADD CONSTRAINT pk_card_makers PRIMARY KEY (player_id, maker_id);
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT pk_checkpoints PRIMARY KEY (follower);
ALTER TABLE ONLY public.closed_invites
    ADD CONSTRAINT pk_closed_invites PRIMARY KEY (game_id);
ALTER TABLE ONLY public.damage_marks
    ADD CONSTRAINT pk_damage_marks PRIMARY KEY (game_id);
ALTER TABLE ONLY public.declared_outages
    ADD CONSTRAINT pk_declared_outages PRIMARY KEY (id);
ALTER TABLE ONLY public.destinations
    ADD CONSTRAINT pk_destinations PRIMARY KEY (id);
ALTER TABLE ONLY public.device_links
    ADD CONSTRAINT pk_device_links PRIMARY KEY (player_id);
ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT pk_disputes PRIMARY KEY (id);
ALTER TABLE ONLY public.event_order
    ADD CONSTRAINT pk_event_order PRIMARY KEY ("position");
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.first_turns
    ADD CONSTRAINT pk_first_turns PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.former_names
    ADD CONSTRAINT pk_former_names PRIMARY KEY (player_id, number);
ALTER TABLE ONLY public.game_states
    ADD CONSTRAINT pk_game_states PRIMARY KEY (game_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT pk_heartbeat PRIMARY KEY (id);
ALTER TABLE ONLY public.heeded_awards
    ADD CONSTRAINT pk_heeded_awards PRIMARY KEY (projection, "position");
ALTER TABLE ONLY public.hidden_statements
    ADD CONSTRAINT pk_hidden_statements PRIMARY KEY (game_id, id);
ALTER TABLE ONLY public.holds
    ADD CONSTRAINT pk_holds PRIMARY KEY (game_id, id);
ALTER TABLE ONLY public.holidays
    ADD CONSTRAINT pk_holidays PRIMARY KEY (player_id, number);
ALTER TABLE ONLY public.host_choices
    ADD CONSTRAINT pk_host_choices PRIMARY KEY (name);
ALTER TABLE ONLY public.idle_turns
    ADD CONSTRAINT pk_idle_turns PRIMARY KEY (game_id, kind);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT pk_invitations PRIMARY KEY (hash);
ALTER TABLE ONLY public.join_codes
    ADD CONSTRAINT pk_join_codes PRIMARY KEY (code);
ALTER TABLE ONLY public.leaderboard
    ADD CONSTRAINT pk_leaderboard PRIMARY KEY (player_id);
ALTER TABLE ONLY public.league_members
    ADD CONSTRAINT pk_league_members PRIMARY KEY (league_id, player_id);
ALTER TABLE ONLY public.leagues
    ADD CONSTRAINT pk_leagues PRIMARY KEY (id);
ALTER TABLE ONLY public.left_out
    ADD CONSTRAINT pk_left_out PRIMARY KEY (projection, "position");
ALTER TABLE ONLY public.mail_confirmations
    ADD CONSTRAINT pk_mail_confirmations PRIMARY KEY (hash);
ALTER TABLE ONLY public.mail_quotas
    ADD CONSTRAINT pk_mail_quotas PRIMARY KEY (hash);
ALTER TABLE ONLY public.mail_server
    ADD CONSTRAINT pk_mail_server PRIMARY KEY (id);
ALTER TABLE ONLY public.mailed_codes
    ADD CONSTRAINT pk_mailed_codes PRIMARY KEY (hash);
ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT pk_meetings PRIMARY KEY (player_id, opponent_id, ended_at, game_id);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT pk_memberships PRIMARY KEY (player_id, game_id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT pk_messages PRIMARY KEY (id);
ALTER TABLE ONLY public.newcomers
    ADD CONSTRAINT pk_newcomers PRIMARY KEY (invited_to, number);
ALTER TABLE ONLY public.notice_preferences
    ADD CONSTRAINT pk_notice_preferences PRIMARY KEY (player_id);
ALTER TABLE ONLY public.nudges
    ADD CONSTRAINT pk_nudges PRIMARY KEY (player_id, game_id);
ALTER TABLE ONLY public.outage_losses
    ADD CONSTRAINT pk_outage_losses PRIMARY KEY (outage_id, game_id);
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT pk_outages PRIMARY KEY (began_at);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT pk_outbox PRIMARY KEY (id);
ALTER TABLE ONLY public.pack_holders
    ADD CONSTRAINT pk_pack_holders PRIMARY KEY (player_id, pack_id);
ALTER TABLE ONLY public.packs
    ADD CONSTRAINT pk_packs PRIMARY KEY (id);
ALTER TABLE ONLY public.pairing_rulings
    ADD CONSTRAINT pk_pairing_rulings PRIMARY KEY (pairing_id, number);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pk_pairings PRIMARY KEY (id);
ALTER TABLE ONLY public.picture_uses
    ADD CONSTRAINT pk_picture_uses PRIMARY KEY (used_by, picture_id);
ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT pk_pictures PRIMARY KEY (id);
ALTER TABLE ONLY public.plans
    ADD CONSTRAINT pk_plans PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT pk_presence PRIMARY KEY (player_id, game_id, worker);
ALTER TABLE ONLY public.push_keys
    ADD CONSTRAINT pk_push_keys PRIMARY KEY (id);
ALTER TABLE ONLY public.rate_counts
    ADD CONSTRAINT pk_rate_counts PRIMARY KEY (key);
ALTER TABLE ONLY public.rating_steps
    ADD CONSTRAINT pk_rating_steps PRIMARY KEY (player_id, "position");
ALTER TABLE ONLY public.refusals
    ADD CONSTRAINT pk_refusals PRIMARY KEY (game_id, player_id, number);
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT pk_replies PRIMARY KEY (dispute_id, player_id, number);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT pk_reports PRIMARY KEY (id);
ALTER TABLE ONLY public.rest
    ADD CONSTRAINT pk_rest PRIMARY KEY (id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT pk_results PRIMARY KEY (player_id, ended_at, game_id);
ALTER TABLE ONLY public.reveals
    ADD CONSTRAINT pk_reveals PRIMARY KEY (dispute_id, arbiter_id);
ALTER TABLE ONLY public.roll
    ADD CONSTRAINT pk_roll PRIMARY KEY (worker);
ALTER TABLE ONLY public.ruling_order
    ADD CONSTRAINT pk_ruling_order PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT pk_rulings PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.schema_compatibility
    ADD CONSTRAINT pk_schema_compatibility PRIMARY KEY (revision);
ALTER TABLE ONLY public.service_failures
    ADD CONSTRAINT pk_service_failures PRIMARY KEY (service);
ALTER TABLE ONLY public.setbacks
    ADD CONSTRAINT pk_setbacks PRIMARY KEY (ended_at);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT pk_shares PRIMARY KEY (game_id);
ALTER TABLE ONLY public.signals
    ADD CONSTRAINT pk_signals PRIMARY KEY (id);
ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT pk_signing_keys PRIMARY KEY (number);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (id);
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT pk_traces PRIMARY KEY (player_id, game_id, id);
ALTER TABLE ONLY public.unplaced_events
    ADD CONSTRAINT pk_unplaced_events PRIMARY KEY (id);
ALTER TABLE ONLY public.voids
    ADD CONSTRAINT pk_voids PRIMARY KEY (game_id);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT pk_workers PRIMARY KEY (id);
ALTER TABLE ONLY public.declared_outages
    ADD CONSTRAINT uq_declared_outages_began_at_ended_at UNIQUE (began_at, ended_at);
ALTER TABLE ONLY public.destinations
    ADD CONSTRAINT uq_destinations_player_id_channel_slot UNIQUE (player_id, channel, slot);
ALTER TABLE ONLY public.device_links
    ADD CONSTRAINT uq_device_links_hash UNIQUE (hash);
ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT uq_disputes_game_id_seq_player_id UNIQUE (game_id, seq, player_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT uq_games_idempotency_hash UNIQUE (idempotency_hash);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT uq_games_rematch_of UNIQUE (rematch_of);
ALTER TABLE ONLY public.join_codes
    ADD CONSTRAINT uq_join_codes_game_id UNIQUE (game_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT uq_players_recovery_hash UNIQUE (recovery_hash);
ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT uq_signing_keys_public_key UNIQUE (public_key);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_hash UNIQUE (hash);
CREATE INDEX ix_acts_at ON public.acts USING btree (at);
CREATE INDEX ix_blocks_blocked_id ON public.blocks USING btree (blocked_id);
CREATE INDEX ix_declared_outages_ended_at ON public.declared_outages USING btree (ended_at);
CREATE INDEX ix_destinations_address_hash ON public.destinations USING btree (address_hash);
CREATE INDEX ix_destinations_slot ON public.destinations USING btree (slot);
CREATE INDEX ix_disputes_ruled_at_created_at ON public.disputes USING btree (ruled_at, created_at);
CREATE INDEX ix_first_turns_due_at ON public.first_turns USING btree (due_at);
CREATE INDEX ix_former_names_until ON public.former_names USING btree (until);
CREATE INDEX ix_game_states_deadline ON public.game_states USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX ix_game_states_rematch_of_status ON public.game_states USING btree (rematch_of, status) WHERE (rematch_of IS NOT NULL);
CREATE INDEX ix_game_states_visibility_status_created_at_game_id ON public.game_states USING btree (visibility, status, created_at, game_id);
CREATE INDEX ix_holidays_logged ON public.holidays USING btree (logged);
CREATE INDEX ix_idle_turns_kind_idle_from ON public.idle_turns USING btree (kind, idle_from);
CREATE INDEX ix_idle_turns_player_id ON public.idle_turns USING btree (player_id);
CREATE INDEX ix_join_codes_expires_at ON public.join_codes USING btree (expires_at);
CREATE INDEX ix_league_members_player_id ON public.league_members USING btree (player_id);
CREATE INDEX ix_leagues_due_at ON public.leagues USING btree (due_at);
CREATE INDEX ix_leagues_ends_at ON public.leagues USING btree (ends_at);
CREATE INDEX ix_leagues_founder_id ON public.leagues USING btree (founder_id);
CREATE INDEX ix_leagues_organiser_id ON public.leagues USING btree (organiser_id);
CREATE INDEX ix_mail_confirmations_destination_id ON public.mail_confirmations USING btree (destination_id);
CREATE INDEX ix_mail_quotas_expires_at ON public.mail_quotas USING btree (expires_at);
CREATE INDEX ix_mailed_codes_player_id ON public.mailed_codes USING btree (player_id);
CREATE INDEX ix_memberships_game_id ON public.memberships USING btree (game_id);
CREATE INDEX ix_memberships_player_id_status_ended_at_game_id_seat ON public.memberships USING btree (player_id, status, ended_at, game_id, seat);
CREATE INDEX ix_messages_game_id_number ON public.messages USING btree (game_id, number);
CREATE INDEX ix_messages_player_id ON public.messages USING btree (player_id);
CREATE INDEX ix_outage_losses_game_id ON public.outage_losses USING btree (game_id);
CREATE INDEX ix_outages_ended_at ON public.outages USING btree (ended_at);
CREATE INDEX ix_outbox_destination_id_due_at ON public.outbox USING btree (destination_id, due_at);
CREATE INDEX ix_outbox_lane_due_at ON public.outbox USING btree (lane, due_at);
CREATE INDEX ix_outbox_player_id_game_id ON public.outbox USING btree (player_id, game_id);
CREATE INDEX ix_pack_holders_pack_id ON public.pack_holders USING btree (pack_id);
CREATE INDEX ix_packs_maker_id ON public.packs USING btree (maker_id);
CREATE INDEX ix_pairings_first_id ON public.pairings USING btree (first_id);
CREATE INDEX ix_pairings_game_id ON public.pairings USING btree (game_id);
CREATE INDEX ix_pairings_league_id ON public.pairings USING btree (league_id);
CREATE INDEX ix_pairings_second_id ON public.pairings USING btree (second_id);
CREATE INDEX ix_picture_uses_picture_id ON public.picture_uses USING btree (picture_id);
CREATE INDEX ix_pictures_player_id ON public.pictures USING btree (player_id);
CREATE INDEX ix_plans_player_id ON public.plans USING btree (player_id);
CREATE INDEX ix_players_manager_id ON public.players USING btree (manager_id);
CREATE INDEX ix_presence_seen_at ON public.presence USING btree (seen_at);
CREATE INDEX ix_rate_counts_ends_at ON public.rate_counts USING btree (ends_at);
CREATE INDEX ix_rating_steps_formula_position ON public.rating_steps USING btree (formula, "position");
CREATE INDEX ix_rating_steps_game_id ON public.rating_steps USING btree (game_id);
CREATE INDEX ix_rating_steps_position ON public.rating_steps USING btree ("position");
CREATE INDEX ix_reports_closed_at ON public.reports USING btree (closed_at);
CREATE INDEX ix_reports_expires_at ON public.reports USING btree (expires_at);
CREATE INDEX ix_reports_player_id ON public.reports USING btree (player_id);
CREATE INDEX ix_reports_reporter_id ON public.reports USING btree (reporter_id);
CREATE INDEX ix_results_player_id_outcome_ended_at_game_id ON public.results USING btree (player_id, outcome, ended_at, game_id);
CREATE INDEX ix_results_player_id_rules_ended_at_game_id ON public.results USING btree (player_id, rules, ended_at, game_id);
CREATE INDEX ix_ruling_order_position ON public.ruling_order USING btree ("position");
CREATE INDEX ix_shares_player_id ON public.shares USING btree (player_id);
CREATE INDEX ix_tokens_player_id ON public.tokens USING btree (player_id);
CREATE INDEX ix_tokens_retry_hash ON public.tokens USING btree (retry_hash);
CREATE INDEX ix_traces_noted_at ON public.traces USING btree (noted_at);
CREATE TRIGGER acts_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.acts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER events_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER games_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.games FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER rulings_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.rulings FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER rulings_queue AFTER INSERT ON public.rulings FOR EACH ROW EXECUTE FUNCTION public.queue_ruling();
ALTER TABLE ONLY public.activity
    ADD CONSTRAINT fk_activity_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.acts
    ADD CONSTRAINT fk_acts_arbiter_id FOREIGN KEY (arbiter_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.acts
    ADD CONSTRAINT fk_acts_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT fk_blocks_blocked_id FOREIGN KEY (blocked_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT fk_blocks_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.card_makers
    ADD CONSTRAINT fk_card_makers_maker_id FOREIGN KEY (maker_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.card_makers
    ADD CONSTRAINT fk_card_makers_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.declared_outages
    ADD CONSTRAINT fk_declared_outages_declared_by FOREIGN KEY (declared_by) REFERENCES public.players(id);
ALTER TABLE ONLY public.destinations
    ADD CONSTRAINT fk_destinations_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.device_links
    ADD CONSTRAINT fk_device_links_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT fk_disputes_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT fk_disputes_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.former_names
    ADD CONSTRAINT fk_former_names_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.holidays
    ADD CONSTRAINT fk_holidays_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT fk_invitations_made_by FOREIGN KEY (made_by) REFERENCES public.players(id);
ALTER TABLE ONLY public.leaderboard
    ADD CONSTRAINT fk_leaderboard_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.league_members
    ADD CONSTRAINT fk_league_members_league_id FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.league_members
    ADD CONSTRAINT fk_league_members_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.leagues
    ADD CONSTRAINT fk_leagues_organiser_id FOREIGN KEY (organiser_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.mailed_codes
    ADD CONSTRAINT fk_mailed_codes_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT fk_messages_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.newcomers
    ADD CONSTRAINT fk_newcomers_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.notice_preferences
    ADD CONSTRAINT fk_notice_preferences_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.outage_losses
    ADD CONSTRAINT fk_outage_losses_outage_id FOREIGN KEY (outage_id) REFERENCES public.declared_outages(id);
ALTER TABLE ONLY public.pack_holders
    ADD CONSTRAINT fk_pack_holders_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.packs
    ADD CONSTRAINT fk_packs_maker_id FOREIGN KEY (maker_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.pairing_rulings
    ADD CONSTRAINT fk_pairing_rulings_arbiter_id FOREIGN KEY (arbiter_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT fk_pairings_league_id FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT fk_pictures_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.plans
    ADD CONSTRAINT fk_plans_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.refusals
    ADD CONSTRAINT fk_refusals_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.refusals
    ADD CONSTRAINT fk_refusals_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT fk_replies_dispute_id FOREIGN KEY (dispute_id) REFERENCES public.disputes(id);
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT fk_replies_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT fk_reports_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT fk_reports_reporter_id FOREIGN KEY (reporter_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.reveals
    ADD CONSTRAINT fk_reveals_arbiter_id FOREIGN KEY (arbiter_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.reveals
    ADD CONSTRAINT fk_reveals_dispute_id FOREIGN KEY (dispute_id) REFERENCES public.disputes(id);
ALTER TABLE ONLY public.ruling_order
    ADD CONSTRAINT fk_ruling_order_game_id FOREIGN KEY (game_id, number) REFERENCES public.rulings(game_id, number);
ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT fk_rulings_arbiter_id FOREIGN KEY (arbiter_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT fk_rulings_dispute_id FOREIGN KEY (dispute_id) REFERENCES public.disputes(id);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT fk_shares_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
