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
CREATE TABLE public.blocks (
    player_id text NOT NULL COLLATE pg_catalog."C",
    blocked_id text NOT NULL COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.checkpoints (
    follower text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL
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
    claimed_until text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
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
    due_at text COLLATE pg_catalog."C"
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
    settled text COLLATE pg_catalog."C"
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
    name_locked_until text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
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
    sigma double precision NOT NULL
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
    closed_at text COLLATE pg_catalog."C"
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
CREATE TABLE public.rulings (
    game_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    dispute_id text COLLATE pg_catalog."C",
    seq integer,
    decision text,
    void integer NOT NULL,
    arbiter_id text COLLATE pg_catalog."C",
    at text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL
);
CREATE TABLE public.schema_compatibility (
    revision text NOT NULL COLLATE pg_catalog."C",
    oldest text NOT NULL COLLATE pg_catalog."C"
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
    scope text DEFAULT 'account'::text NOT NULL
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
INSERT INTO public.activity VALUES ('4rvsfwu3rwy64t', 1, '2026-03-01T12:00:00.000Z', 'signed_up', 'you', '');
INSERT INTO public.activity VALUES ('3kpxyzud96jf5e', 1, '2026-03-01T12:00:00.000Z', 'signed_up', 'you', '');
INSERT INTO public.activity VALUES ('wffmnn9ducb4pj', 1, '2026-03-01T12:00:00.000Z', 'signed_up', 'you', '');
INSERT INTO public.activity VALUES ('hhef6esw48msse', 1, '2026-03-01T12:00:00.000Z', 'signed_up', 'you', '');
INSERT INTO public.activity VALUES ('hhef6esw48msse', 2, '2026-03-01T12:00:00.000Z', 'role_changed', 'operator', 'arbiter');
INSERT INTO public.activity VALUES ('sf2fm97acdqqbd', 1, '2026-04-01T03:30:00.000Z', 'signed_up', 'you', '');
INSERT INTO public.activity VALUES ('sf2fm97acdqqbd', 2, '2026-04-01T03:30:00.000Z', 'suspended', 'arbiter', 'The name');
INSERT INTO public.activity VALUES ('cd1275353d2786', 1, '2026-04-01T03:30:00.000Z', 'made_by_organiser', 'organiser', '');
INSERT INTO public.activity VALUES ('4rvsfwu3rwy64t', 2, '2026-04-01T03:30:00.000Z', 'email_confirmed', 'you', '');
INSERT INTO public.activity VALUES ('4rvsfwu3rwy64t', 3, '2026-04-01T03:30:00.000Z', 'token_made', 'you', 'A program');
INSERT INTO public.acts VALUES ('h46jhgzm879rhq', '2026-04-01T03:30:00.000Z', 'hhef6esw48msse', 'suspend', 'sf2fm97acdqqbd', 'The name');
INSERT INTO public.alembic_version VALUES ('0009');
INSERT INTO public.blocks VALUES ('4rvsfwu3rwy64t', 'sf2fm97acdqqbd', '2026-04-01T03:30:00.000Z');
INSERT INTO public.checkpoints VALUES ('ratings', 171);
INSERT INTO public.checkpoints VALUES ('results', 171);
INSERT INTO public.declared_outages VALUES ('6yhqe43kh65gbk', '2026-03-02T01:30:00.000Z', '2026-03-02T02:30:00.000Z', '2026-03-02T03:30:00.000Z', NULL, 'The site could not be reached.', 1);
INSERT INTO public.destinations VALUES ('36sytrq3625w9n', '4rvsfwu3rwy64t', 'mail', 'confirmed', 'ann@example.org', '438c4c7afe600cdf1e455c369bec76dc970fc8ca463447c7b387a347f3c79331', NULL, '2389xahuuyyv3mrghc7dsuzgw8', true, false, NULL, 0, '', '');
INSERT INTO public.destinations VALUES ('ehgsdn9ps4we6d', '4rvsfwu3rwy64t', 'push', 'ggtjqwx76km6qx', 'http://127.0.0.1:46729/push/8fbec896d9a45c76', '47d74ba5eb8d9ed65a056847af03022e4dc07814cf52448c57d65962049bec42', NULL, 'BLdaNZNZO11G4qUsb05baC5AWiVFUKKMBcTrkP9gwde4XGc8WOmlI3UbWtskkRV70yZke508RTYGf8coYtI6ofs BolNY_SjUN4sqekNBqdPVg', true, false, NULL, 0, '', '');
INSERT INTO public.destinations VALUES ('3smbfrbb6wkyey', 'wffmnn9ducb4pj', 'webhook', '', 'https://hooks.test/cy', NULL, 'standard', 'whsec_pg87W9dVCaCvfDQ+g06GLmZEe1Ql/RX2cn1ItTDuK6E=', true, false, NULL, 0, '', '');
INSERT INTO public.device_links VALUES ('wffmnn9ducb4pj', '1c12b461038dcea32f0a68c20275e67ed55d0047f4e228d7332f359feceabd79', '2026-04-01T03:40:00.000Z');
INSERT INTO public.disputes VALUES ('tumk7v9p9kf3c9', '2nsd594adj2fhq', 4, '3kpxyzud96jf5e', 'That looks fishy', 'valid', '2026-04-01T03:30:00.000Z', 'Agreed', '2026-04-01T03:30:00.000Z');
INSERT INTO public.disputes VALUES ('dsn3zdx5c7mx9w', 't2jf37s3bhkqap', 4, '3kpxyzud96jf5e', 'That looks fishy', 'valid', '2026-04-01T03:30:00.000Z', 'Agreed', '2026-04-01T03:30:00.000Z');
INSERT INTO public.disputes VALUES ('u73t4m7p2ua5ww', '2nsd594adj2fhq', 5, '4rvsfwu3rwy64t', 'Nobody has ruled on this', 'valid', '2026-04-01T03:30:00.000Z', NULL, NULL);
INSERT INTO public.event_order VALUES (1, '9ujsrtyf5xdd5r', 1);
INSERT INTO public.event_order VALUES (2, '9ujsrtyf5xdd5r', 2);
INSERT INTO public.event_order VALUES (3, '9ujsrtyf5xdd5r', 3);
INSERT INTO public.event_order VALUES (4, '9ujsrtyf5xdd5r', 4);
INSERT INTO public.event_order VALUES (5, '9ujsrtyf5xdd5r', 5);
INSERT INTO public.event_order VALUES (6, '9ujsrtyf5xdd5r', 6);
INSERT INTO public.event_order VALUES (7, '9ujsrtyf5xdd5r', 7);
INSERT INTO public.event_order VALUES (8, '9ujsrtyf5xdd5r', 8);
INSERT INTO public.event_order VALUES (9, '9ujsrtyf5xdd5r', 9);
INSERT INTO public.event_order VALUES (10, '9ujsrtyf5xdd5r', 10);
INSERT INTO public.event_order VALUES (11, '9ujsrtyf5xdd5r', 11);
INSERT INTO public.event_order VALUES (12, '9ujsrtyf5xdd5r', 12);
INSERT INTO public.event_order VALUES (13, '9ujsrtyf5xdd5r', 13);
INSERT INTO public.event_order VALUES (14, '9ujsrtyf5xdd5r', 14);
INSERT INTO public.event_order VALUES (15, '9ujsrtyf5xdd5r', 15);
INSERT INTO public.event_order VALUES (16, '9ujsrtyf5xdd5r', 16);
INSERT INTO public.event_order VALUES (17, '9ujsrtyf5xdd5r', 17);
INSERT INTO public.event_order VALUES (18, '9ujsrtyf5xdd5r', 18);
INSERT INTO public.event_order VALUES (19, '9ujsrtyf5xdd5r', 19);
INSERT INTO public.event_order VALUES (20, '9ujsrtyf5xdd5r', 20);
INSERT INTO public.event_order VALUES (21, 'gvc2jhvqu6fkq2', 1);
INSERT INTO public.event_order VALUES (22, 'gvc2jhvqu6fkq2', 2);
INSERT INTO public.event_order VALUES (23, 'gvc2jhvqu6fkq2', 3);
INSERT INTO public.event_order VALUES (24, '593a3mmam9h8ts', 1);
INSERT INTO public.event_order VALUES (25, '593a3mmam9h8ts', 2);
INSERT INTO public.event_order VALUES (26, '593a3mmam9h8ts', 3);
INSERT INTO public.event_order VALUES (27, '593a3mmam9h8ts', 4);
INSERT INTO public.event_order VALUES (28, '593a3mmam9h8ts', 5);
INSERT INTO public.event_order VALUES (29, 'gvc2jhvqu6fkq2', 4);
INSERT INTO public.event_order VALUES (30, 'gvc2jhvqu6fkq2', 5);
INSERT INTO public.event_order VALUES (31, '2nsd594adj2fhq', 1);
INSERT INTO public.event_order VALUES (32, '2nsd594adj2fhq', 2);
INSERT INTO public.event_order VALUES (33, '2nsd594adj2fhq', 3);
INSERT INTO public.event_order VALUES (34, 't2jf37s3bhkqap', 1);
INSERT INTO public.event_order VALUES (35, 't2jf37s3bhkqap', 2);
INSERT INTO public.event_order VALUES (36, 't2jf37s3bhkqap', 3);
INSERT INTO public.event_order VALUES (37, '2nsd594adj2fhq', 4);
INSERT INTO public.event_order VALUES (38, '2nsd594adj2fhq', 5);
INSERT INTO public.event_order VALUES (39, '2nsd594adj2fhq', 6);
INSERT INTO public.event_order VALUES (40, '2nsd594adj2fhq', 7);
INSERT INTO public.event_order VALUES (41, 't2jf37s3bhkqap', 4);
INSERT INTO public.event_order VALUES (42, 't2jf37s3bhkqap', 5);
INSERT INTO public.event_order VALUES (43, 't2jf37s3bhkqap', 6);
INSERT INTO public.event_order VALUES (44, 't2jf37s3bhkqap', 7);
INSERT INTO public.event_order VALUES (45, 'ruc37m58pwpcnv', 1);
INSERT INTO public.event_order VALUES (46, 'ruc37m58pwpcnv', 2);
INSERT INTO public.event_order VALUES (47, 'ruc37m58pwpcnv', 3);
INSERT INTO public.event_order VALUES (48, 'ruc37m58pwpcnv', 4);
INSERT INTO public.event_order VALUES (49, 'ruc37m58pwpcnv', 5);
INSERT INTO public.event_order VALUES (50, 'ugc9j78xchuret', 1);
INSERT INTO public.event_order VALUES (51, 'ugc9j78xchuret', 2);
INSERT INTO public.event_order VALUES (52, 'ugc9j78xchuret', 3);
INSERT INTO public.event_order VALUES (53, 'ugc9j78xchuret', 4);
INSERT INTO public.event_order VALUES (54, 'ugc9j78xchuret', 5);
INSERT INTO public.event_order VALUES (55, 'hmxfdxz3tagh5r', 1);
INSERT INTO public.event_order VALUES (56, 'hmxfdxz3tagh5r', 2);
INSERT INTO public.event_order VALUES (57, 'hmxfdxz3tagh5r', 3);
INSERT INTO public.event_order VALUES (58, 'hmxfdxz3tagh5r', 4);
INSERT INTO public.event_order VALUES (59, 'hmxfdxz3tagh5r', 5);
INSERT INTO public.event_order VALUES (60, 'hmxfdxz3tagh5r', 6);
INSERT INTO public.event_order VALUES (61, 'hmxfdxz3tagh5r', 7);
INSERT INTO public.event_order VALUES (62, 'hmxfdxz3tagh5r', 8);
INSERT INTO public.event_order VALUES (63, 'hmxfdxz3tagh5r', 9);
INSERT INTO public.event_order VALUES (64, 'hmxfdxz3tagh5r', 10);
INSERT INTO public.event_order VALUES (65, 'hmxfdxz3tagh5r', 11);
INSERT INTO public.event_order VALUES (66, 'hmxfdxz3tagh5r', 12);
INSERT INTO public.event_order VALUES (67, 'hmxfdxz3tagh5r', 13);
INSERT INTO public.event_order VALUES (68, 'hmxfdxz3tagh5r', 14);
INSERT INTO public.event_order VALUES (69, 'hmxfdxz3tagh5r', 15);
INSERT INTO public.event_order VALUES (70, 'hmxfdxz3tagh5r', 16);
INSERT INTO public.event_order VALUES (71, 'hmxfdxz3tagh5r', 17);
INSERT INTO public.event_order VALUES (72, 'hmxfdxz3tagh5r', 18);
INSERT INTO public.event_order VALUES (73, 'hmxfdxz3tagh5r', 19);
INSERT INTO public.event_order VALUES (74, 'hmxfdxz3tagh5r', 20);
INSERT INTO public.event_order VALUES (75, 'hmxfdxz3tagh5r', 21);
INSERT INTO public.event_order VALUES (76, 'hmxfdxz3tagh5r', 22);
INSERT INTO public.event_order VALUES (77, 'hmxfdxz3tagh5r', 23);
INSERT INTO public.event_order VALUES (78, 'hmxfdxz3tagh5r', 24);
INSERT INTO public.event_order VALUES (79, 'hmxfdxz3tagh5r', 25);
INSERT INTO public.event_order VALUES (80, 'hmxfdxz3tagh5r', 26);
INSERT INTO public.event_order VALUES (81, 'hmxfdxz3tagh5r', 27);
INSERT INTO public.event_order VALUES (82, 'hmxfdxz3tagh5r', 28);
INSERT INTO public.event_order VALUES (83, 'hmxfdxz3tagh5r', 29);
INSERT INTO public.event_order VALUES (84, 'hmxfdxz3tagh5r', 30);
INSERT INTO public.event_order VALUES (85, 'hmxfdxz3tagh5r', 31);
INSERT INTO public.event_order VALUES (86, 'hmxfdxz3tagh5r', 32);
INSERT INTO public.event_order VALUES (87, 'hmxfdxz3tagh5r', 33);
INSERT INTO public.event_order VALUES (88, 'hmxfdxz3tagh5r', 34);
INSERT INTO public.event_order VALUES (89, 'hmxfdxz3tagh5r', 35);
INSERT INTO public.event_order VALUES (90, 'hmxfdxz3tagh5r', 36);
INSERT INTO public.event_order VALUES (91, 'hmxfdxz3tagh5r', 37);
INSERT INTO public.event_order VALUES (92, 'hmxfdxz3tagh5r', 38);
INSERT INTO public.event_order VALUES (93, 'hmxfdxz3tagh5r', 39);
INSERT INTO public.event_order VALUES (94, 'hmxfdxz3tagh5r', 40);
INSERT INTO public.event_order VALUES (95, 'hmxfdxz3tagh5r', 41);
INSERT INTO public.event_order VALUES (96, 'hmxfdxz3tagh5r', 42);
INSERT INTO public.event_order VALUES (97, 'hmxfdxz3tagh5r', 43);
INSERT INTO public.event_order VALUES (98, 'hmxfdxz3tagh5r', 44);
INSERT INTO public.event_order VALUES (99, 'hmxfdxz3tagh5r', 45);
INSERT INTO public.event_order VALUES (100, 'hmxfdxz3tagh5r', 46);
INSERT INTO public.event_order VALUES (101, 'hmxfdxz3tagh5r', 47);
INSERT INTO public.event_order VALUES (102, 'hmxfdxz3tagh5r', 48);
INSERT INTO public.event_order VALUES (103, 'hmxfdxz3tagh5r', 49);
INSERT INTO public.event_order VALUES (104, 'hmxfdxz3tagh5r', 50);
INSERT INTO public.event_order VALUES (105, 'hmxfdxz3tagh5r', 51);
INSERT INTO public.event_order VALUES (106, 'a6zhnw28rkfz8f', 1);
INSERT INTO public.event_order VALUES (107, 'a6zhnw28rkfz8f', 2);
INSERT INTO public.event_order VALUES (108, 'a6zhnw28rkfz8f', 3);
INSERT INTO public.event_order VALUES (109, 'a6zhnw28rkfz8f', 4);
INSERT INTO public.event_order VALUES (110, 'a6zhnw28rkfz8f', 5);
INSERT INTO public.event_order VALUES (111, 'a6zhnw28rkfz8f', 6);
INSERT INTO public.event_order VALUES (112, 'a6zhnw28rkfz8f', 7);
INSERT INTO public.event_order VALUES (113, 'a6zhnw28rkfz8f', 8);
INSERT INTO public.event_order VALUES (114, 'a6zhnw28rkfz8f', 9);
INSERT INTO public.event_order VALUES (115, 'a6zhnw28rkfz8f', 10);
INSERT INTO public.event_order VALUES (116, 'a6zhnw28rkfz8f', 11);
INSERT INTO public.event_order VALUES (117, 'a6zhnw28rkfz8f', 12);
INSERT INTO public.event_order VALUES (118, 'a6zhnw28rkfz8f', 13);
INSERT INTO public.event_order VALUES (119, 'a6zhnw28rkfz8f', 14);
INSERT INTO public.event_order VALUES (120, 'a6zhnw28rkfz8f', 15);
INSERT INTO public.event_order VALUES (121, 'a6zhnw28rkfz8f', 16);
INSERT INTO public.event_order VALUES (122, 'a6zhnw28rkfz8f', 17);
INSERT INTO public.event_order VALUES (123, 'a6zhnw28rkfz8f', 18);
INSERT INTO public.event_order VALUES (124, 'a6zhnw28rkfz8f', 19);
INSERT INTO public.event_order VALUES (125, 'a6zhnw28rkfz8f', 20);
INSERT INTO public.event_order VALUES (126, 'a6zhnw28rkfz8f', 21);
INSERT INTO public.event_order VALUES (127, 'a6zhnw28rkfz8f', 22);
INSERT INTO public.event_order VALUES (128, 'a6zhnw28rkfz8f', 23);
INSERT INTO public.event_order VALUES (129, 'a6zhnw28rkfz8f', 24);
INSERT INTO public.event_order VALUES (130, 'a6zhnw28rkfz8f', 25);
INSERT INTO public.event_order VALUES (131, 'a6zhnw28rkfz8f', 26);
INSERT INTO public.event_order VALUES (132, 'a6zhnw28rkfz8f', 27);
INSERT INTO public.event_order VALUES (133, 'a6zhnw28rkfz8f', 28);
INSERT INTO public.event_order VALUES (134, 'a6zhnw28rkfz8f', 29);
INSERT INTO public.event_order VALUES (135, 'a6zhnw28rkfz8f', 30);
INSERT INTO public.event_order VALUES (136, 'a6zhnw28rkfz8f', 31);
INSERT INTO public.event_order VALUES (137, 'a6zhnw28rkfz8f', 32);
INSERT INTO public.event_order VALUES (138, 'a6zhnw28rkfz8f', 33);
INSERT INTO public.event_order VALUES (139, 'a6zhnw28rkfz8f', 34);
INSERT INTO public.event_order VALUES (140, 'a6zhnw28rkfz8f', 35);
INSERT INTO public.event_order VALUES (141, 'a6zhnw28rkfz8f', 36);
INSERT INTO public.event_order VALUES (142, 'a6zhnw28rkfz8f', 37);
INSERT INTO public.event_order VALUES (143, 'a6zhnw28rkfz8f', 38);
INSERT INTO public.event_order VALUES (144, 'a6zhnw28rkfz8f', 39);
INSERT INTO public.event_order VALUES (145, 'a6zhnw28rkfz8f', 40);
INSERT INTO public.event_order VALUES (146, 'a6zhnw28rkfz8f', 41);
INSERT INTO public.event_order VALUES (147, 'a6zhnw28rkfz8f', 42);
INSERT INTO public.event_order VALUES (148, 'a6zhnw28rkfz8f', 43);
INSERT INTO public.event_order VALUES (149, 'a6zhnw28rkfz8f', 44);
INSERT INTO public.event_order VALUES (150, 'a6zhnw28rkfz8f', 45);
INSERT INTO public.event_order VALUES (151, 'a6zhnw28rkfz8f', 46);
INSERT INTO public.event_order VALUES (152, 'a6zhnw28rkfz8f', 47);
INSERT INTO public.event_order VALUES (153, 'a6zhnw28rkfz8f', 48);
INSERT INTO public.event_order VALUES (154, 'a6zhnw28rkfz8f', 49);
INSERT INTO public.event_order VALUES (155, 'a6zhnw28rkfz8f', 50);
INSERT INTO public.event_order VALUES (156, 'a6zhnw28rkfz8f', 51);
INSERT INTO public.event_order VALUES (157, 'a6zhnw28rkfz8f', 52);
INSERT INTO public.event_order VALUES (158, 'a6zhnw28rkfz8f', 53);
INSERT INTO public.event_order VALUES (159, 'a6zhnw28rkfz8f', 54);
INSERT INTO public.event_order VALUES (160, '8588dyg4hcswa4', 1);
INSERT INTO public.event_order VALUES (161, '8588dyg4hcswa4', 2);
INSERT INTO public.event_order VALUES (162, '8xqa74k6g6yacb', 1);
INSERT INTO public.event_order VALUES (163, '8xqa74k6g6yacb', 2);
INSERT INTO public.event_order VALUES (164, '8xqa74k6g6yacb', 3);
INSERT INTO public.event_order VALUES (165, '8xqa74k6g6yacb', 4);
INSERT INTO public.event_order VALUES (166, 'c68wr9mmhrt3pt', 1);
INSERT INTO public.event_order VALUES (167, 'c68wr9mmhrt3pt', 2);
INSERT INTO public.event_order VALUES (168, 'c68wr9mmhrt3pt', 3);
INSERT INTO public.event_order VALUES (169, 'c68wr9mmhrt3pt', 4);
INSERT INTO public.event_order VALUES (170, 'aw4qwphneakusm', 1);
INSERT INTO public.event_order VALUES (171, 'rf6nve6vpe5u3z', 1);
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 1, 'created', '2026-03-01T12:00:00.000Z', '{"commitment":"914eb04c443cbc1a3b0025cf44f6edf33212f15a80fb01a9311bcbbe514d4e28","host":"4rvsfwu3rwy64t","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":3600,"version":1}', 'f285be59aa017df71136ccc934da62fdd030a44624f5b29e5fe12a507a8ab805');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 2, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e0","player":"3kpxyzud96jf5e"}', 'd450fb65296e910ef3e77865a815e326fcc534605c7f771f60f99656aabe315a');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 3, 'started', '2026-03-01T12:00:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"4rvsfwu3rwy64t"},{"player":"3kpxyzud96jf5e"}]}', '34d54e8abe82a351de011a6e308774dda34607ab85fdba65cd4212f067020279');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 4, 'extended', '2026-03-01T12:00:00.000Z', '{"by":1,"cause":"player","deadline":"2026-03-01T14:00:00.000Z"}', '700e1229621871856b487c063eabdddd08040b0e33010bd053e392c28c390841');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 5, 'extended', '2026-03-01T12:30:00.000Z', '{"cause":"downtime","deadline":"2026-03-01T14:30:00.000Z","until":"2026-03-01T12:30:00.000Z"}', '5dfc1f4a445f04982fde69b115f87b1d3b6354921ad6df74084ef55fc60d5bf0');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 6, 'timed_out', '2026-03-01T15:30:00.000Z', '{"seat":0}', '0c5ef3c83da88435261b3f8a2dc0fb179764b040164210e42f7e1ff8e10d1488');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 7, 'asked', '2026-03-01T15:30:00.000Z', '{"book":null,"by":"timeout","given":1,"next":0,"outcome":"caught","rank":"T","refills":[],"seat":0,"target":1}', 'd2a548e4e49e04e1af22d725d906df6e917a505d540ff3c1bdc4007c6418912d');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 8, 'asked', '2026-03-01T15:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":1,"outcome":"fished","rank":"3","refills":[],"seat":0,"target":1}', '5e5a447ae234f8c02064c192d610cb1f64326401c50f8bb5e7fff490261ab495');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 9, 'timed_out', '2026-03-01T18:30:00.000Z', '{"seat":1}', 'c47b4bedd88f04b78dd8a670587934bdc38fbf578f04fe9290ee3aa7107f12c3');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 10, 'asked', '2026-03-01T18:30:00.000Z', '{"book":null,"by":"timeout","given":1,"next":1,"outcome":"caught","rank":"J","refills":[],"seat":1,"target":0}', 'bf3b8c3a7a51e017459e688e3ed1ead83d1c420afdca250d0084d41315ba18ff');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 11, 'asked', '2026-03-01T18:30:00.000Z', '{"book":null,"by":"timeout","given":1,"next":1,"outcome":"caught","rank":"5","refills":[],"seat":1,"target":0}', '8d495c4939c868f44c5810602b2000e51ff1e8c61a7c4a77266a2aaba0c0e71f');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 12, 'asked', '2026-03-01T18:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":1,"target":0}', '8664344fd3a0a202ecae5e465ccaf88b7b031ce223290e229a32dd129cfa807e');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 13, 'timed_out', '2026-03-01T21:30:00.000Z', '{"seat":0}', 'c00b8b1ff87d738caeaaa73284f98f612e2775d2180c02ce0927d628df632693');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 14, 'asked', '2026-03-01T21:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":1,"outcome":"fished","rank":"8","refills":[],"seat":0,"target":1}', 'db4aa5027c69ab43788af30984e6529060a587fc64162f48aad280aa9d8d04df');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 15, 'timed_out', '2026-03-02T00:30:00.000Z', '{"seat":1}', '654b2cdd528e56fa19dc6e1c8b71fb8ac5113e9d1cd59131cf2145ef24507893');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 16, 'asked', '2026-03-02T00:30:00.000Z', '{"book":null,"by":"timeout","given":1,"next":1,"outcome":"caught","rank":"K","refills":[],"seat":1,"target":0}', '87913d22cf989d2e1027b503bc124d23768617b84c45b1e1f72357e8642a5d22');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 17, 'asked', '2026-03-02T00:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":0,"outcome":"fished","rank":"7","refills":[],"seat":1,"target":0}', '50dfb9669c8142a7daa214c6b19eba76ea6030fefd50efe95d24b53a984c91f8');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 18, 'timed_out', '2026-03-02T03:30:00.000Z', '{"seat":0}', '838a0b3daae4d10a41a6670296fff39d0e00edc5d7e7a40bcefa339b377e53b0');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 19, 'forfeited', '2026-03-02T03:30:00.000Z', '{"cause":"timeout","seat":0}', '0c85c3b7a67f42b6db703f9c438da53dfcd3e2c9534f9e9347c3eb48c008225e');
INSERT INTO public.events VALUES ('9ujsrtyf5xdd5r', 20, 'finished', '2026-03-02T03:30:00.000Z', '{"reason":"forfeit","secret":"42159ae31f10e92b76d06fb36c5c95cc08c87cb2e9e60be99c02ef1bc310a190","winners":[1]}', 'bb85fb582195adc94f5f91f7b1974d48ae3da0ef93c97ea1af96cac4dd1f25d0');
INSERT INTO public.events VALUES ('gvc2jhvqu6fkq2', 1, 'created', '2026-03-02T03:30:00.000Z', '{"commitment":"0b23c087d8c8d6a22372ab475ec40520d12d1122e88e7b0b9db31aaf9296515d","host":"4rvsfwu3rwy64t","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":null,"version":1}', '4d4b3c885bc8bdce5dc05abfc11a08f899194f51e4a81aee4753c7b7aa6aa878');
INSERT INTO public.events VALUES ('gvc2jhvqu6fkq2', 2, 'joined', '2026-03-02T03:30:00.000Z', '{"entropy":"e0","player":"3kpxyzud96jf5e"}', '97f6c4f221a35900181f42a1038db1e59f71e15fe407f96e2a88f5e5747bdbc7');
INSERT INTO public.events VALUES ('gvc2jhvqu6fkq2', 3, 'started', '2026-03-02T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"4rvsfwu3rwy64t"},{"player":"3kpxyzud96jf5e"}]}', '358b43b3c9f1a1612a0693811b175dd318e4b735c85a56253db6a6a9464db83e');
INSERT INTO public.events VALUES ('593a3mmam9h8ts', 1, 'created', '2026-03-02T03:30:00.000Z', '{"commitment":"5f48beca1810030abb0ee6e02cec43dc85663f2b569915c79fd5dc8e8035e503","host":"4rvsfwu3rwy64t","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', '5d203b6b26aff4e1e89a093e488840196fa3bf6daa3c571f319790f6a80019f0');
INSERT INTO public.events VALUES ('593a3mmam9h8ts', 2, 'joined', '2026-03-02T03:30:00.000Z', '{"entropy":"e0","player":"wffmnn9ducb4pj"}', 'ebbb03255e67208eeaca3140295595024bc121efc2ae9ddcba7ac7b9bfd8d01c');
INSERT INTO public.events VALUES ('593a3mmam9h8ts', 3, 'cut', '2026-03-02T03:30:00.000Z', '{"entropy":"snip","player":"4rvsfwu3rwy64t"}', '3b0c6e94f141bde7a829215c12fb45f06e1a8428ae43633e9a1643eaeeca0ec3');
INSERT INTO public.events VALUES ('593a3mmam9h8ts', 4, 'left', '2026-03-02T03:30:00.000Z', '{"player":"wffmnn9ducb4pj","seat":1}', '070dbc7cb3656d1dc09aea549807498cca18e9af708a6efd249adc2cecabed65');
INSERT INTO public.events VALUES ('593a3mmam9h8ts', 5, 'cancelled', '2026-04-01T03:30:00.000Z', '{"player":null,"reason":"expired"}', '4b834d8c638dc0e3431a1fcf21cb3a4b1e0f910f367c902a0e3f6867436f51c1');
INSERT INTO public.events VALUES ('gvc2jhvqu6fkq2', 4, 'forfeited', '2026-04-01T03:30:00.000Z', '{"by":1,"cause":"idle","idle_seconds":2592000,"seat":0}', '780e549221a678dedf5c99cf22f23c5a1de66e96abe14749d1596eaebef2f6fd');
INSERT INTO public.events VALUES ('gvc2jhvqu6fkq2', 5, 'finished', '2026-04-01T03:30:00.000Z', '{"reason":"forfeit","secret":"627f41c9bf9dfcad563168438d4eec54659ee7046fea19a565e0ea49e399f863","winners":[1]}', '24d7709c838ec1c2bd8cdc7eb5e8b39b1b2a404c3978a6e681a6218284398480');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"3kpxyzud96jf5e"}', '94823434ea6889469c15731af6d8dd1eaf5c35150d73149f22201cd587e93448');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[{"rank":"2","seat":0},{"rank":"6","seat":0}],"next":0,"refills":[],"seats":[{"player":"4rvsfwu3rwy64t"},{"player":"3kpxyzud96jf5e"}]}', 'e6753bf304ebc601533f81a1a487dac12efd1196f0481661bb1a148b6dc89ade');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 4, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"8","by":"player","given":1,"next":0,"outcome":"caught","rank":"8","refills":[],"seat":0,"target":1}', '42b9cfc5a122715d69884b4b487af55c5d6cf67e0a5ee05f4e8ebdfc1fa626d1');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 5, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"7","by":"player","given":1,"next":0,"outcome":"caught","rank":"7","refills":[],"seat":0,"target":1}', '92f9592dc1406404b167c2d622f03a9fb266ed9abaacf9a229cfbdb492d74da5');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 6, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', '1d93e642903aebff48a96505e05f0314026f9685efe6d5a7fc4fb3afa9f51dcf');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 7, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"K","by":"player","given":0,"next":1,"outcome":"lucky_fish","rank":"K","refills":[],"seat":1,"target":0}', '3c8d0022e554d2d0dc22fd2133587a6ca7ecde4665bc7cded0a8d6171448e648');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 8, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"J","by":"player","given":0,"next":1,"outcome":"lucky_fish","rank":"J","refills":[],"seat":1,"target":0}', '8d5cff1cc8f725683ef20fa6a06ba25cb4fbb1caaf7aa482bc313ca6d9a8c3a6');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 9, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"Q","refills":[],"seat":1,"target":0}', 'c825fc1eeb36ba1fd9916f3a776bce2236f0775c0ceff09ff2d548ec4eb557d5');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 10, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', 'c6ae0afeadca3033d1cb0c3b152e3353a576fa66ce26470eaa6d9166f592b441');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 11, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"A","by":"player","given":0,"next":1,"outcome":"lucky_fish","rank":"A","refills":[],"seat":1,"target":0}', '95ca714735d96a67d22242b87dcca84a88cc96057ec453c1917a270f588eafb8');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 12, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"Q","by":"player","given":1,"next":1,"outcome":"caught","rank":"Q","refills":[],"seat":1,"target":0}', 'e3f228dc3ec6b107b0cf7fc88e060b4bedc1c2f62a378f8b3b90737e0f2c2430');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 13, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":1,"target":0}', 'ef82ad6bac6fe420cac8b742a4421df183674240bdc2926575c64f317fc2a9a6');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 14, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', '7f060d90c0dc7d8d65daabd81a31386f323a194d01d1eeb0bd47ea930028b5e5');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 15, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"9","by":"player","given":0,"next":1,"outcome":"fished","rank":"K","refills":[],"seat":1,"target":0}', '726cefe77eca051cbf31ecafd252b9624c5afbf358eeb4d3a69210275ec66c82');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 16, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"6","refills":[],"seat":1,"target":0}', '45b38a2ba7a244ed611e02d6331d19573f70b7bcd23ec17c3a83df7a3ac92bd3');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 17, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', '72281146f24ce7467c61141b361a5bb20c63518e6bd17cd5cb81397b8ee19b71');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 18, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":1,"target":0}', 'c4389c063320f3c6df434fac717fd9ff6aec1dcc564f60ba6527a62779c35cf1');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 19, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"T","by":"player","given":0,"next":0,"outcome":"fished","rank":"2","refills":[],"seat":0,"target":1}', 'b7a9cd028681fa5886b734229edbc0d1d947aea2c3b145fd5aace6ec46abaacc');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 20, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"5","by":"player","given":0,"next":0,"outcome":"fished","rank":"7","refills":[],"seat":0,"target":1}', '687cf962402c5dc52c0d063946a598b11aafd70c2eace6a7bdff63df95286f17');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 21, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"7","refills":[],"seat":0,"target":1}', 'ba4d81504100f4ff2974c991d9b5e0fd3b5b921a1939659df039e03e510c07b2');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 22, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"K","refills":[],"seat":1,"target":0}', 'd4dcb39cc48714aad572978a28889435549643a9e59c814294579a04c33b9cc1');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 23, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"2","refills":[],"seat":0,"target":1}', 'f93e76cf2740c4539c8ac46518f06bbca1d4394239a42e7370ba281cbe5c8306');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 24, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"4","by":"player","given":1,"next":1,"outcome":"caught","rank":"4","refills":[],"seat":1,"target":0}', '46849eacaa5a252549376904f7e90b877fcc2f9292d750515ff79cc347c3a4a9');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 25, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":1,"target":0}', '632c4392c620b5139981c40a15af22ba100fa2aa8c2aa8e563a6f609b553e7bd');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 26, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"2","refills":[],"seat":0,"target":1}', '94eeef7ff9361327e9894ce103a0b354737c43e61c04e9e8e8ee209ca151b81b');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 27, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"7","by":"player","given":1,"next":1,"outcome":"caught","rank":"7","refills":[],"seat":1,"target":0}', 'f0af573ee4117811e2d3766e1212623cd8b8999d0f0957050b933588bab45af5');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 28, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"T","refills":[],"seat":1,"target":0}', '2eea523c2c03e6ef871a1914e32eebced9c6942819f7854da7d27199dff1a589');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 29, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"8","by":"player","given":1,"next":0,"outcome":"caught","rank":"8","refills":[],"seat":0,"target":1}', 'fd68c3d430c8279cf04ec8c32ad93c0d6a535002833336d3924e7660385e3b8f');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 30, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"3","refills":[],"seat":0,"target":1}', '9655e73cc6afbd8d4f5139f9da13341790ca53b5f0c33055f654e18e5507aa93');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 31, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"9","by":"player","given":0,"next":1,"outcome":"fished","rank":"6","refills":[],"seat":1,"target":0}', 'ee6ebfdb1d7ae4d91308bcc5250ec5955ae7b350c2a6396e705a832e8f111a9b');
INSERT INTO public.events VALUES ('2nsd594adj2fhq', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"283d27d9b51ec7f2823edb82de19c33c50f7078140c87053a4f1b367e1d8b44c","deck":["KD","KC","KH","2C","KS","9C","7C","3D","5C","3H","2S","JS","4D","QS","7H","2D"],"host":"4rvsfwu3rwy64t","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":15},"seats":2,"turn_seconds":null,"version":1}', '5507e12636ae3b50308cbe205a675c5b04c66378c9ea62f8b9790a4cce7012dc');
INSERT INTO public.events VALUES ('2nsd594adj2fhq', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"3kpxyzud96jf5e"}', '5c8653f22968a9640d13077815cfd6022914eb0e0517e873078159e9dc286a1a');
INSERT INTO public.events VALUES ('2nsd594adj2fhq', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"4rvsfwu3rwy64t"},{"player":"3kpxyzud96jf5e"}]}', '3bc5f142ce0e49700d6ef88e962b14a5718588fea8d9efffe47b06b131aec8b8');
INSERT INTO public.events VALUES ('t2jf37s3bhkqap', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"c1a53e697ab6bd40fde6383e11909505b1a8ebd501b7b03f535328a126602ac1","deck":["KD","KC","KH","2C","KS","9C","7C","3D","5C","3H","2S","JS","4D","QS","7H","2D"],"host":"4rvsfwu3rwy64t","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":15},"seats":2,"turn_seconds":null,"version":1}', 'cec46d2d1b8b6ff0b248db21aa02f575f3018c1becf5e41af58de470f83a2cbb');
INSERT INTO public.events VALUES ('t2jf37s3bhkqap', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"3kpxyzud96jf5e"}', '87c92db6babc009ac2019392bac1db97d1a6b05efc587bddb0538b28e2d349c1');
INSERT INTO public.events VALUES ('t2jf37s3bhkqap', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"4rvsfwu3rwy64t"},{"player":"3kpxyzud96jf5e"}]}', 'c5cc11a79eef718970173807aefa816af985abf8d4a3220ea31ecf5abb6f4a47');
INSERT INTO public.events VALUES ('2nsd594adj2fhq', 4, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"K","by":"player","given":1,"next":0,"outcome":"caught","rank":"K","refills":[],"seat":0,"target":1}', '9b56a83d6e858dcf711b8efd568c7d894c99a44da03679c54c5c44692814d69d');
INSERT INTO public.events VALUES ('2nsd594adj2fhq', 5, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', '199fbf4f179ef2690db61d9be3f8e0998922a67f5d5b1d3ff8cb5662176c80a9');
INSERT INTO public.events VALUES ('2nsd594adj2fhq', 6, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":1,"target":0}', '287b0e6dec0db77cab8c99e9fccbf2eaae2712c8038d3f18db70ba57bc4f2e24');
INSERT INTO public.events VALUES ('2nsd594adj2fhq', 7, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"stock_empty","rank":"7","refills":[],"seat":0,"target":1}', '41f07336f1a2d89943576fc3047fecbc01900acb007148cc11fe53b5310225de');
INSERT INTO public.events VALUES ('t2jf37s3bhkqap', 4, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"K","by":"player","given":1,"next":0,"outcome":"caught","rank":"K","refills":[],"seat":0,"target":1}', '6e0eb9fa01feec92ba1013660cd1b693ab2d8dcd227eff4b765f573d57f30676');
INSERT INTO public.events VALUES ('t2jf37s3bhkqap', 5, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', 'd749c70f899b10b401be3484bc6074d70b14f97932e464c4f86df4db4ddbcd24');
INSERT INTO public.events VALUES ('t2jf37s3bhkqap', 6, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":1,"target":0}', '318e27068544d42b3e74fe4c91303577eec01e9f4edb09d19579be2f7132eb21');
INSERT INTO public.events VALUES ('t2jf37s3bhkqap', 7, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"stock_empty","rank":"7","refills":[],"seat":0,"target":1}', 'a51c8e172390b3722ba79cdbd6a3841afd8834963ee20ac8e5a5d127b34942e3');
INSERT INTO public.events VALUES ('ruc37m58pwpcnv', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"4138c80bd216516889a955bb813e154d93cb56a20298792c73c2e710a16d40ea","host":"4rvsfwu3rwy64t","league":"483tnrfm4vnhbd","on_timeout":"auto_ask","order":[{"player":"4rvsfwu3rwy64t"},{"player":"wffmnn9ducb4pj"}],"pairing":"eezr4jrjnj2fze","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":null,"version":1}', '5eedc4c94f41fa5e9833b5a625b6cece2fb334a1230e9927824a52d5249484c4');
INSERT INTO public.events VALUES ('ruc37m58pwpcnv', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e","player":"wffmnn9ducb4pj"}', '0b9f6a254bfb229ecf1a86b82f137ba15742a0866edfd7bd4f0fc244b426b41c');
INSERT INTO public.events VALUES ('ruc37m58pwpcnv', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"4rvsfwu3rwy64t"},{"player":"wffmnn9ducb4pj"}]}', 'b934554ebbd953fd19c387f84c4a52ad9ed9fd1e75e5c6d5f6d0a480e2577d6c');
INSERT INTO public.events VALUES ('ruc37m58pwpcnv', 4, 'forfeited', '2026-04-01T03:30:00.000Z', '{"cause":"resigned","seat":0}', 'b03248da42dd524cc99e490f7322a54acdb9a60f029bdb84aaf8bca82cfca2cd');
INSERT INTO public.events VALUES ('ruc37m58pwpcnv', 5, 'finished', '2026-04-01T03:30:00.000Z', '{"reason":"forfeit","secret":"868a975e786d22b1511ff7dd36f5365833de427b5b2710dc9c398c601714b217","winners":[1]}', '7643cfb40e3c894c8ff4657dcc0781fea317054c47cc6b6875448bbbb9a0d7a6');
INSERT INTO public.events VALUES ('ugc9j78xchuret', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"5c036975f5db7f496421547776aa162e23c5a4433c0107ced5bf8440e22588ba","host":"4rvsfwu3rwy64t","on_timeout":"auto_ask","rules":{"book_keeps_turn":false,"book_size":4,"end":"stock_empty","hand_over":"one","hand_size":7,"lucky_fish_keeps_turn":false,"must_hold":false,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', 'af2727bef3808bf5e00008d1b5449060126cf14611c3d50de2fc1c67a217055d');
INSERT INTO public.events VALUES ('ugc9j78xchuret', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"3kpxyzud96jf5e"}', 'ebe0203ab13d7ebbcee615e971a4a68703b4b0d673bea7f14a80808bec4dc46e');
INSERT INTO public.events VALUES ('ugc9j78xchuret', 3, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e1","player":"6fns2jfa2v6y3c"}', '94b715a9e0ec6e3501e7e4684af78607b89e959996b2bad0e9c6f8d583dab1ec');
INSERT INTO public.events VALUES ('ugc9j78xchuret', 4, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"4rvsfwu3rwy64t"},{"player":"3kpxyzud96jf5e"},{"player":"6fns2jfa2v6y3c"}]}', '1cd26caaeda188685d424a9a79c1aa7e64e502ff04d12c0b5c273eca3d9ebb6c');
INSERT INTO public.events VALUES ('ugc9j78xchuret', 5, 'forfeited', '2026-04-01T03:30:00.000Z', '{"cause":"resigned","seat":2}', '7c4c468e7765ab1eee7050879956164eacd66ae2ca8b6d9f924a23bfa46f7c8a');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"e39228154b456db9fa3836764976acdc248cc1d79d308506f48f02cc7959062a","host":"4rvsfwu3rwy64t","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', '98b4913e0447ccb866ed26f3cc95229ba7b5f3aff1507d9a75b6cfd21fda7c17');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"bot":{"name":"expert","settings":{}}}', '8955829302a0566674433b7ad6b310c22d8ff508b6824c846f72d59d53030c00');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 3, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"3kpxyzud96jf5e"}', 'f3ae9cea6484a38b88b91acfaa48fd1b39895937f39a2668565f3b01590d964c');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 4, 'started', '2026-04-01T03:30:00.000Z', '{"books":[{"rank":"J","seat":0},{"rank":"9","seat":1},{"rank":"5","seat":2},{"rank":"7","seat":1},{"rank":"A","seat":2}],"next":0,"refills":[],"seats":[{"player":"4rvsfwu3rwy64t"},{"bot":{"name":"expert","settings":{}}},{"player":"3kpxyzud96jf5e"}]}', '8e35bcbec4da3f7c6fd2cf5393a889aff30c18c9cd415b5021dd035e0acba523');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 5, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"6","by":"player","given":1,"next":0,"outcome":"caught","rank":"6","refills":[],"seat":0,"target":1}', '16767a9784972ef97cb7ac503c33ba1d514626cfa63c4bcd7d3f85369825b173');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 6, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"8","refills":[],"seat":0,"target":2}', '58ed152200d0be6ddbcca2d94323ee031c5d4dfb4a5f099a656985db734cbd6b');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 7, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"K","refills":[],"seat":1,"target":0}', '4ff209e57f5e40a67e8cb2597aeed36e402cc60bde34de71a41175c893b70384');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 8, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"4","refills":[],"seat":2,"target":1}', '225ec3dd8b8c7d4cfb3ae16a87c8f7c71e91d718d108aa31c8ae65fc691cbcb7');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 9, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"7","refills":[],"seat":0,"target":1}', '261bb1fc0cc3b58fae33391123459e45c78ca73c061a1ba09f783443f402e27d');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 10, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"2","by":"bot","given":1,"next":1,"outcome":"caught","rank":"2","refills":[],"seat":1,"target":0}', 'd89f1cbf120d279e90ebdf42aa0b6d6d81ef56e5081098adbc71287cff2dc18b');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 11, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"K","refills":[],"seat":1,"target":2}', '12b48c840a7a891aab7bde35e62dd78ba9707851e74adcb4df71194ae55e50a5');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 12, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"Q","refills":[],"seat":2,"target":1}', '6222607c0fbd2bd98d8b9127a00b252c8f4399f547a923210cc88e9ca47cacb4');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 13, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"8","refills":[],"seat":0,"target":2}', '18b7e8360b71ed5fdff5d80a584bf132575d6c1d8066c4435391362101bdcd4e');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 14, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"3","by":"bot","given":1,"next":1,"outcome":"caught","rank":"3","refills":[],"seat":1,"target":0}', '938b582fae6bb57e63b5395709b486131cbf764dd4fac28638ea75ae53927442');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 15, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"K","refills":[],"seat":1,"target":0}', '3671f3db706f88302b8e71c50107ebe5a5ca7c7ff7642e61c2472690f43c07d9');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 16, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"3","refills":[],"seat":2,"target":0}', '74f608100af92de90e081c708ae0ac4cf97e5300155c8c4a21c3b8e5f02bf09b');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 17, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"J","refills":[],"seat":0,"target":2}', '3bd18b98ee9613a16373489b67b6ad78049357d58291f8b56517675a8d0f5058');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 18, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"J","by":"bot","given":1,"next":1,"outcome":"caught","rank":"J","refills":[],"seat":1,"target":0}', '675e9b2e86926089b6b0bfb7a8a72c6267fd4e2922afef6b27a245b40021cb51');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 19, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"T","by":"bot","given":1,"next":1,"outcome":"caught","rank":"T","refills":[],"seat":1,"target":2}', '51ff0f14f5f1933cb6d5b9051ea82315d49d2277790314610aa66c0d504a7aae');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 20, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"K","refills":[],"seat":1,"target":2}', '46334671698eb7edf964be7372c422b8c8fdcb4d630974ca80dcb5aa4b0b21a2');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 21, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"6","by":"player","given":1,"next":2,"outcome":"caught","rank":"6","refills":[],"seat":2,"target":0}', '0781c3547ad6b8f26ecd65a60290f09071bfba51fad52630cfd25c2d4e75e8b3');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 22, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"Q","by":"player","given":1,"next":2,"outcome":"caught","rank":"Q","refills":[],"seat":2,"target":0}', '2bbb8bfae401cb088f0a34a44315246b19e163a054a965f4f41be79457bb910f');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 23, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"3","refills":[],"seat":2,"target":0}', 'ec22149680db556054f975647541a31149d38b0011bda1a6400b09d3b6ba3418');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 24, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"8","by":"player","given":0,"next":0,"outcome":"fished","rank":"2","refills":[],"seat":0,"target":2}', '906bbd00381625ba4b33f3f3fc8403533f91e50ed7562dc7485fd7c95ee12a27');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 25, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"2","by":"player","given":0,"next":0,"outcome":"lucky_fish","rank":"2","refills":[],"seat":0,"target":2}', '3eaa3d430baff8c84833bbd938e646f8bf9906c77c413f5837898d8bfae1a043');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 26, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"7","refills":[],"seat":0,"target":2}', '7750d49b210a32bfa1e3e692884970a28a32ab61529cb16808395f2f4aba0f03');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 27, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"K","refills":[],"seat":1,"target":2}', '69ab3a3840bd85002a8325cfd6e3233d5543469b600fef6f5de6bf37dbd62249');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 28, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"4","by":"player","given":0,"next":2,"outcome":"fished","rank":"9","refills":[],"seat":2,"target":1}', 'f029dd2920e0bc16264fa3d98b9d159d68ae977526eb3ffe7265e6f9b70b9490');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 29, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"Q","by":"player","given":0,"next":2,"outcome":"lucky_fish","rank":"Q","refills":[],"seat":2,"target":0}', '71f69f9c7bd5f7a27ca1b6ae18bd89d767bbd40d8f2875373b33661b6bb54f03');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 30, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"9","by":"player","given":1,"next":2,"outcome":"caught","rank":"9","refills":[],"seat":2,"target":0}', '2a119e11c24d11607eee15fa64709c252a0b0157cd5b6113eb872f3be194e5ff');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 31, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"3","refills":[],"seat":2,"target":1}', '9547eb33562c9f7396c6cc9fe000b79aca5b3a1f7475fcf7aa03a299f4f17eac');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 32, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"7","refills":[],"seat":0,"target":1}', '8e4a9e17255a2347828da78d66f85a66b096dfa689e0a7f9d1463ed343b400a7');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 33, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"K","by":"bot","given":1,"next":1,"outcome":"caught","rank":"K","refills":[],"seat":1,"target":0}', 'b0c5972dde13954f567f62502b72e77ea6cf25e8f552ddfa853cd653ebb8e24b');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 34, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"A","by":"bot","given":1,"next":1,"outcome":"caught","rank":"A","refills":[],"seat":1,"target":2}', 'd75331e3e596804e27eb25e1c818072499264af0499985a18b32ec13a5219232');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 35, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"8","refills":[],"seat":1,"target":0}', '6293e9785258d3e3aff97cd8dda0750c6fc3b7e370ba0810fd11bf852980141f');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 36, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"3","refills":[],"seat":2,"target":1}', 'c9e0079e59917e188e426dffaca978ec722f54a207076befbbd5d852a21204da');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 37, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"7","refills":[],"seat":0,"target":2}', '8eb05854cc4990b744d632410ba45da9f608603411cda44de8cf399c671176a1');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 38, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"7","by":"bot","given":1,"next":1,"outcome":"caught","rank":"7","refills":[],"seat":1,"target":0}', '40f8cb4c5a97545d39de33209ca6b5f5b25318400a672d64ba99d8049829c450');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 39, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"8","by":"bot","given":1,"next":1,"outcome":"caught","rank":"8","refills":[{"books":[],"count":1,"seat":1}],"seat":1,"target":2}', '64f13652dbadc1988b77e2d8a089b7593111270d2dc62dc597abf00e3e372523');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 40, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"T","refills":[],"seat":1,"target":0}', 'b0f3c370b723f6935e7273288032b02151aa5c61afa545826aabfaf34111b22b');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 41, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"3","refills":[],"seat":2,"target":1}', '2b848519e23159d3eee35b93236baf683744959929319fb8694e58c478e4f697');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 42, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"K","refills":[],"seat":0,"target":2}', '24b44f809929745d8c0ff763a4fce5821e9f46bb667a71fd9bbdce24445c47d3');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 43, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"T","refills":[],"seat":1,"target":2}', '4b2b0ee43f7f30b24b359e9cce214ec1e4a3d0a6d57bd18bd385a611ce2e4f57');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 44, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"5","refills":[],"seat":2,"target":0}', 'bbf4e7be162b6f26197915e7e407e417a1d06bfb3e5ac7fa2c469d94c39ad10d');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 45, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"T","refills":[],"seat":0,"target":2}', '59994493a214c57219aa710f9f1b0645d85a2d20c2495e4528df91e4ee5e51e3');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 46, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"T","by":"bot","given":1,"next":1,"outcome":"caught","rank":"T","refills":[],"seat":1,"target":0}', '161e38bb77237a1a3b2bca4ce2e9ca40190eb49585fa31f24b5156ae1bc5b949');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 47, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"5","by":"bot","given":1,"next":1,"outcome":"caught","rank":"5","refills":[],"seat":1,"target":2}', 'f8f5363a7859d5124b9b469831154b08d30d0bf94bb88e948f9a74b15461e088');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 48, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"K","by":"bot","given":1,"next":1,"outcome":"caught","rank":"K","refills":[{"books":[],"count":1,"seat":1}],"seat":1,"target":0}', '301f16cdb146004b76fb3e26fc8a8d8c892efe89d4b31038a6d2ba0850862453');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 49, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"4","by":"bot","given":1,"next":2,"outcome":"caught","rank":"4","refills":[],"seat":1,"target":2}', '3b0145423fef4f09c2a68a4d36e5ae3135ee47280b012103cd67ffd59b7ae402');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 50, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"3","by":"player","given":1,"next":null,"outcome":"caught","rank":"3","refills":[],"seat":2,"target":0}', 'f4b1498dafe006576350b289ca07d2560e86d609baec369fbe76c6fb23c4a18a');
INSERT INTO public.events VALUES ('hmxfdxz3tagh5r', 51, 'finished', '2026-04-01T03:30:00.000Z', '{"reason":"all_books","secret":"3a668de138470a0a41ac12357c8eec2b3b4cfeaad99d78f17c74acb3ee43dd96","winners":[1]}', '81d70141289981b7f2b044e9e5c5058b357f01ba215ee4bcbc2d77addb3f6a34');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"3465bda2d203e505c4914f567723adc05e0dceb810928a82ba44f3bd5bcffabb","host":"4rvsfwu3rwy64t","on_timeout":"auto_ask","rated":true,"rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":null,"version":1}', '11e9f8c4f07d7f247eacb012a4dcda30266a65779d37021a98cc49301e17b4f2');
INSERT INTO public.events VALUES ('8xqa74k6g6yacb', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"fd8cab9a49cde42e2894981b96dbc3269ff6b48767a3350ce60deeeacb0f6f22","host":"4rvsfwu3rwy64t","key":"17811009733fc8aa8e28ae1d4b652c38ea16e324de4b138968ecdc78cd62e9ca","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":null,"version":1}', 'd05da30405678a4a7bef923de9f2d2265c671ee78137c2b207c2520eea8c83ff');
INSERT INTO public.events VALUES ('8xqa74k6g6yacb', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"3kpxyzud96jf5e"}', '10294c44bea6ab77138f4bcf23bbc38e6d24ac51e8da63b271f283ffe78836f4');
INSERT INTO public.events VALUES ('8xqa74k6g6yacb', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"4rvsfwu3rwy64t"},{"player":"3kpxyzud96jf5e"}]}', 'd03ba09ae5f40aa8811062c0dc692aee7f756f046d5267ba05f6e8c7b20a9ee7');
INSERT INTO public.events VALUES ('8xqa74k6g6yacb', 4, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"7","refills":[],"seat":0,"signed":{"key":"17811009733fc8aa8e28ae1d4b652c38ea16e324de4b138968ecdc78cd62e9ca","seq":3,"signature":"6b6952e8c56372fe5df285f8a6568c2fb456b617a1db7f6c8d60e5a238a1b76fc0cde14acef051a7217950cfce4ebe2a600a99ba4e7579a318dda4ff871ee10a"},"target":1}', 'c9f610019cb28d6a9e4ebabd7f7c5362d901e5a7fe407248cd1c7042c1e7cee0');
INSERT INTO public.events VALUES ('c68wr9mmhrt3pt', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"b6d19ace7f9bc67359a8bfe7ad907523042991bcb718edcda3864e31bb976a8a","deck":["KD","KC","KH","2C","KS","9C","7C","3D","5C","3H","2S","JS","4D","QS","7H","2D"],"holidays":true,"host":"4rvsfwu3rwy64t","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":15},"seats":2,"turn_seconds":86400,"version":2}', '514767c890104875e98980271559b639a4562db6c4221bca67bfb586f1e8bf1d');
INSERT INTO public.events VALUES ('c68wr9mmhrt3pt', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"wffmnn9ducb4pj"}', 'c8d1bd850b3f27abf39cb7cfe66e801219a423266ceda2c62b01528ae29bb69e');
INSERT INTO public.events VALUES ('c68wr9mmhrt3pt', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"4rvsfwu3rwy64t"},{"player":"wffmnn9ducb4pj"}]}', '67863b2b4b2e38517256cdc00bc408754997268e43659c67d72532fded0c5398');
INSERT INTO public.events VALUES ('c68wr9mmhrt3pt', 4, 'holiday', '2026-04-01T03:30:00.000Z', '{"seat":0,"until":"2026-04-04T03:30:00.000Z"}', '2102223bcc3bd6028493f1e365339b865f9c3d6466993728a223667654405772');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 32, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"T","refills":[],"seat":1,"target":0}', '86f3ccd33d22d219be85427a36f5009e20b828c94fadef3de648363205e30715');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 33, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"2","refills":[],"seat":0,"target":1}', '8e8c12cf39ad7e0b6b8475ce0d52d9304faf9cbceb4305d00dcd422d41d195e6');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 34, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"T","refills":[],"seat":1,"target":0}', 'cff9cfca60e1098eaec06cf9a23a5cc77029bc70f63d7d24b0291eb55a6a2bf1');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 35, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"2","refills":[],"seat":0,"target":1}', 'f9adb366c994581b9ef514867d64a9ca5f1db8b58df3163c910466b18af3f66a');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 36, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"T","refills":[],"seat":1,"target":0}', '3d765448c3233f5040d7be623210fb32ecd01a099d0d9640e5684ad4412230d2');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 37, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"2","refills":[],"seat":0,"target":1}', '0562ff62168b281d743124d5e7c4dd9cb17ffc4b9ceb37ae3b7ea1eeaaa56903');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 38, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"K","by":"player","given":0,"next":1,"outcome":"lucky_fish","rank":"K","refills":[],"seat":1,"target":0}', '52c56581ee19abbfe08196d451ca0e9e5b0de9a4867f9c9930c2071960bda58e');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 39, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"5","by":"player","given":0,"next":1,"outcome":"fished","rank":"Q","refills":[],"seat":1,"target":0}', '0d58d13b4517fed86d817dfed2a3b664bba1a3985f394f1559d840aafcc21c6e');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 40, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"Q","refills":[],"seat":1,"target":0}', '532baec37efa8b42a072386eda88a96f0c734a53018fa19ecb544ee30ae69b56');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 41, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"J","refills":[],"seat":0,"target":1}', 'aa11ed10a6b74adc91f8c15e074be9430d6c9958576bc3c9204e42af1f2c644c');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 42, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"T","by":"player","given":1,"next":1,"outcome":"caught","rank":"T","refills":[],"seat":1,"target":0}', 'd4b1a85e216e1dc22ec74730e434cc8487b36a1ce95ca37c5c4eb121db8d596e');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 43, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"3","by":"player","given":1,"next":1,"outcome":"caught","rank":"3","refills":[],"seat":1,"target":0}', '80b873a93233179a47606c5637d081075904fb029de9f8e9f88e1d6c5a8add9f');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 44, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"Q","refills":[],"seat":1,"target":0}', '2353534b211885cd43a8902f7aef3bfb961109b04f59e854f7b2f6449c36c399');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 45, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"A","by":"player","given":1,"next":0,"outcome":"caught","rank":"A","refills":[],"seat":0,"target":1}', '0c2d09c5c9f22386851bcece249ae039cc59e2e0eca66b9f1e33a6ddefc084ef');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 46, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"2","by":"player","given":0,"next":0,"outcome":"fished","rank":"J","refills":[],"seat":0,"target":1}', '75156ef1739aee006d92c843c495d526525150b52f5cb6aad84df37159e12eb0');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 47, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"6","by":"player","given":1,"next":0,"outcome":"caught","rank":"6","refills":[],"seat":0,"target":1}', '3163eae393697fbc48ee1d7c7df8adeb094efaf628adbee7d35cef5478989445');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 48, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"4","refills":[],"seat":0,"target":1}', '27ec5f6db8df01a211b8870834580275fc07f6b5c0af262fb68c8e5adb6174aa');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 49, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"3","by":"player","given":1,"next":1,"outcome":"caught","rank":"3","refills":[],"seat":1,"target":0}', 'e7677c7c9e113596b057a5fdfa7818c3b3b07ca0f99e163302bdec4cc14e08e0');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 50, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"Q","refills":[],"seat":1,"target":0}', '7342336015631a55a9b8ae62a04aaf38f6c58ae7748f1decc8d142291219d468');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 51, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"J","by":"player","given":0,"next":0,"outcome":"lucky_fish","rank":"J","refills":[],"seat":0,"target":1}', 'd15214ff34bfb2e6fdd72dc8765d71481c463f4b1470ece94df06dcbbe344e2b');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 52, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"4","by":"player","given":1,"next":0,"outcome":"caught","rank":"4","refills":[{"books":[],"count":1,"seat":0}],"seat":0,"target":1}', 'b5cdd51b0c26f200b4215f417201b2b3aaa94601d6075a1d0abc7247d955a778');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 53, 'asked', '2026-04-01T03:30:00.000Z', '{"book":"Q","by":"player","given":1,"next":null,"outcome":"caught","rank":"Q","refills":[],"seat":0,"target":1}', '14fad43444742c7c32c3fc3080fe19b854b13a8851e9753ae48de8670ab97dcb');
INSERT INTO public.events VALUES ('a6zhnw28rkfz8f', 54, 'finished', '2026-04-01T03:30:00.000Z', '{"reason":"all_books","secret":"23978047adf0cc8d7750a94f689c788654ec4da49d18cb1f460e65f9f419df92","winners":[0,1]}', '3e4bc36bb34a4c947bf2bb054e58d0e328b4260918460f690c6aadc61af94f37');
INSERT INTO public.events VALUES ('8588dyg4hcswa4', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"220170e52aa8f54004b9a0509231e96f7c53bd300cda0a8586286b1f3c752d77","host":"4rvsfwu3rwy64t","on_timeout":"auto_ask","order":[{"bot":{"name":"expert","settings":{}}},{"player":"3kpxyzud96jf5e"},{"player":"4rvsfwu3rwy64t"}],"rematch_of":"hmxfdxz3tagh5r","rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', 'a9c2739b6613af3d9cafc051d16356494591f50b8ad0055e76379578ea8337bb');
INSERT INTO public.events VALUES ('8588dyg4hcswa4', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"bot":{"name":"expert","settings":{}}}', 'b5a695ef054f894fd9ecc2f737a48543b02a0de267df8ad8b3c25c6d1ec866a8');
INSERT INTO public.events VALUES ('aw4qwphneakusm', 1, 'created', '2026-04-01T03:30:00.000Z', '{"challenged":["3kpxyzud96jf5e"],"commitment":"ce5ff8255d1bea919eb0390b0e3b6f6d92cf1d6fe48c0208910a5bf1a6dfc0d9","host":"4rvsfwu3rwy64t","on_timeout":"auto_ask","order":[{"player":"4rvsfwu3rwy64t"},{"player":"3kpxyzud96jf5e"}],"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":null,"version":1}', '190ebd90bc040d33cca533f92bd85297aa312d98c058f65209e1d77faef57e1e');
INSERT INTO public.events VALUES ('rf6nve6vpe5u3z', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"7a6fa25cf11632bc6fdcf08dbd9e76eb456f8ab79cbc5222643fd448107bf2db","host":"4rvsfwu3rwy64t","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":null,"version":1}', 'e47ccfe30e0dbf78d646e80318877fbe9cca997f746478e0b34e35d1e8a7210c');
INSERT INTO public.game_states VALUES ('9ujsrtyf5xdd5r', 20, NULL, NULL, '2026-03-02T00:30:00.000Z', '2026-03-02T03:30:00.000Z', 'finished', 'private', '2026-03-01T12:00:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":{"reason":"forfeit","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":"timeout","player":"4rvsfwu3rwy64t"},{"forfeited":null,"player":"3kpxyzud96jf5e"}],"turn_seconds":3600}', NULL, 0, '0 0', 0);
INSERT INTO public.game_states VALUES ('2nsd594adj2fhq', 7, 1, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'active', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"open","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":15},"seats":[{"forfeited":null,"player":"4rvsfwu3rwy64t"},{"forfeited":null,"player":"3kpxyzud96jf5e"}],"turn_seconds":null}', NULL, 0, '1 0', 0);
INSERT INTO public.game_states VALUES ('593a3mmam9h8ts', 5, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'cancelled', 'private', '2026-03-02T03:30:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"4rvsfwu3rwy64t"}],"turn_seconds":null}', NULL, 0, '', 0);
INSERT INTO public.game_states VALUES ('gvc2jhvqu6fkq2', 5, NULL, NULL, '2026-03-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'finished', 'private', '2026-03-02T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":{"reason":"forfeit","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":"idle","player":"4rvsfwu3rwy64t"},{"forfeited":null,"player":"3kpxyzud96jf5e"}],"turn_seconds":null}', NULL, 0, '0 0', 0);
INSERT INTO public.game_states VALUES ('ugc9j78xchuret', 5, 0, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'active', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":false,"book_size":4,"end":"stock_empty","hand_over":"one","hand_size":7,"lucky_fish_keeps_turn":false,"must_hold":false,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"4rvsfwu3rwy64t"},{"forfeited":null,"player":"3kpxyzud96jf5e"},{"forfeited":"resigned","player":"6fns2jfa2v6y3c"}],"turn_seconds":null}', NULL, 0, '0 0 0', 0);
INSERT INTO public.game_states VALUES ('t2jf37s3bhkqap', 7, 1, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'cancelled', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"open","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":15},"seats":[{"forfeited":null,"player":"4rvsfwu3rwy64t"},{"forfeited":null,"player":"3kpxyzud96jf5e"}],"turn_seconds":null}', NULL, 0, '1 0', 0);
INSERT INTO public.game_states VALUES ('ruc37m58pwpcnv', 5, NULL, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'finished', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","league":"483tnrfm4vnhbd","rematch_of":null,"result":{"reason":"forfeit","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":"resigned","player":"4rvsfwu3rwy64t"},{"forfeited":null,"player":"wffmnn9ducb4pj"}],"turn_seconds":null}', NULL, 0, '0 0', 0);
INSERT INTO public.game_states VALUES ('hmxfdxz3tagh5r', 51, NULL, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'finished', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":null,"result":{"reason":"all_books","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"4rvsfwu3rwy64t"},{"bot":{"name":"expert","settings":{}},"forfeited":null},{"forfeited":null,"player":"3kpxyzud96jf5e"}],"turn_seconds":null}', NULL, 0, '4 14 8', 0);
INSERT INTO public.game_states VALUES ('a6zhnw28rkfz8f', 54, NULL, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'finished', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","rated":true,"rematch_of":null,"result":{"reason":"all_books","winners":[0,1]},"rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"4rvsfwu3rwy64t"},{"forfeited":null,"player":"3kpxyzud96jf5e"}],"turn_seconds":null}', NULL, 0, '13 13', 0);
INSERT INTO public.game_states VALUES ('8588dyg4hcswa4', 2, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'lobby', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":"hmxfdxz3tagh5r","result":null,"rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"bot":{"name":"expert","settings":{}},"forfeited":null},{"forfeited":null,"player":"4rvsfwu3rwy64t"}],"turn_seconds":null}', 'hmxfdxz3tagh5r', 1, '', 0);
INSERT INTO public.game_states VALUES ('8xqa74k6g6yacb', 4, 1, NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'active', 'public', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"4rvsfwu3rwy64t"},{"forfeited":null,"player":"3kpxyzud96jf5e"}],"turn_seconds":null}', NULL, 0, '0 0', 0);
INSERT INTO public.game_states VALUES ('c68wr9mmhrt3pt', 4, 0, '2026-04-05T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'active', 'private', '2026-04-01T03:30:00.000Z', '{"away":{"0":"2026-04-04T03:30:00.000Z"},"capacity":2,"deal":"open","holidays":true,"rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":15},"seats":[{"forfeited":null,"player":"4rvsfwu3rwy64t"},{"forfeited":null,"player":"wffmnn9ducb4pj"}],"turn_seconds":86400}', NULL, 0, '0 0', 0);
INSERT INTO public.game_states VALUES ('aw4qwphneakusm', 1, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'lobby', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"challenge":true,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"4rvsfwu3rwy64t"}],"turn_seconds":null}', NULL, 0, '', 0);
INSERT INTO public.game_states VALUES ('rf6nve6vpe5u3z', 1, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'lobby', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"4rvsfwu3rwy64t"}],"turn_seconds":null}', NULL, 1, '', 0);
INSERT INTO public.games VALUES ('9ujsrtyf5xdd5r', '42159ae31f10e92b76d06fb36c5c95cc08c87cb2e9e60be99c02ef1bc310a190', '79uepbkhgq56q3fgx3mmjtmv', 'bdf5f51b6fc85ef6a469dba66650e2ba3f9c67369f2397252c78019a7657dac4', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('gvc2jhvqu6fkq2', '627f41c9bf9dfcad563168438d4eec54659ee7046fea19a565e0ea49e399f863', 'qa2wem92vryxhhvb63zudzx4', '03061d4e91e9a28c8af9019fce5c3f848e7588de741c018f5477f52b11cf978b', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('593a3mmam9h8ts', '5ba4d49a5596b55792aa015e5d8b98d46de3463bf38a0c7ad664bb3568545ebd', 'dda8g9qs9bu5dqpxfqmngehb', 'c56f2583d223d005f2a77f8dafa09e6c4896266b2e7691eb9b1a3834a8413981', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('2nsd594adj2fhq', '247d9ad8029a63b23b6dd9caa3a7f33b24bd0e8b5956e4bdcbfd08ee403f10e4', '9hhu6v7q3nwjpksnhq9a6zva', 'cb2b56ab5e40a3658b8b8c19055ae2fc0bb9a1e2e50fc838ce8c9e4e8a8f6c03', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('t2jf37s3bhkqap', '5a3f9f3e87a95af93628881614c0c0f9175d37f44eebd11fdbf6efc9da4aa5a7', 'dbgq26gtw84s8fragacpzfju', '47c5161adccd0ef7ecad959fbfa62a0daa32331310926046bcabba236636aa6c', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('ruc37m58pwpcnv', '868a975e786d22b1511ff7dd36f5365833de427b5b2710dc9c398c601714b217', 'c8g89pxhuw2fb5gzpmmqxntt', '6c69dffaee86bea979f81e60a6c1e1dcbf5418d323592f09dced478dd4186fb5', 'private', '99f73fd50a1c3352f607156d7257a853a4743793c4444ec86430696f09540cc7', NULL, NULL);
INSERT INTO public.games VALUES ('ugc9j78xchuret', '32d4e4783cc2318446b9a4b1788f14811aa0eebb786143cf61804867ea8d8c44', 'x2jgv4mkzyekzw44bgdjvp6t', '0e5c2ca42374d1554a8a9c7f1313d0c137e7643dd0470d2042ec0e1419ba4467', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('hmxfdxz3tagh5r', '3a668de138470a0a41ac12357c8eec2b3b4cfeaad99d78f17c74acb3ee43dd96', 'dtnrwrcz24tms7waj5ff6ps8', 'f60bd16624ceb3739049a081929fec6914d320d7f257dfb6e04ef67353204fcf', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('a6zhnw28rkfz8f', '23978047adf0cc8d7750a94f689c788654ec4da49d18cb1f460e65f9f419df92', '2z3ruw4v3wmqy9dkzufkedcd', '3458cfe463d0682ae21733a14a66c82ba198ca050e5b0e6e04994857095a84d4', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('8588dyg4hcswa4', '12e7d00692d2a21c80e455b7036b980212462461133cf2a20892348d6cb6d739', 'bfpehen8e65fhetk2s2g7y7w', 'f11cf153501933e71c5267ed7b61be200d03ae3da35a3fba00ca4beb34609621', 'private', NULL, NULL, 'hmxfdxz3tagh5r');
INSERT INTO public.games VALUES ('8xqa74k6g6yacb', '9cb0397f40072a62e09b1e34889dbf1492b7064206494bdfc0702cd76b951a62', 'fvk38a54eb2rtxtsw9mtsa6h', '384a0a7795c2dccef1cd5b3229d381d81358ed852683ce74c2e887672046cbcf', 'public', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('c68wr9mmhrt3pt', '49e8a814e22e1bad247d2e05e7e407144986933235e657230f8a40c9c7c720bf', '9vqt5yfnpsnz96r92f3yy5v8', '939b2c0152c4fdf6658cb45a9032c37b29b1f8246816cc0dc51da172dcb1b824', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('aw4qwphneakusm', 'e27f2d2584e89c140df07cd647876e648b43421964d8ec6cd5cc02196e98b5cb', 'quareavpkcbz8avhjw2mtqa9', '6771043e9f0605d19051a32bc539563970156ea85acdad496588e923cc4cec21', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('rf6nve6vpe5u3z', 'bf64ade65b612e123bbe206ad24499c2cca947b89995e53268760f389025069e', 'y7pmqesyn6ffep5qn8gn4z7z', '0f95ca171787752f19a0109accbf19f161aa40d5b388b5f6e636fb777c8bd43f', 'private', NULL, NULL, NULL);
INSERT INTO public.heartbeat VALUES (1, '2026-04-01T03:30:00.000Z');
INSERT INTO public.holidays VALUES ('4rvsfwu3rwy64t', 1, '2026-04-01T03:30:00.000Z', '2026-04-04T03:30:00.000Z', 1);
INSERT INTO public.idle_turns VALUES ('ugc9j78xchuret', 'deadline_near', '4rvsfwu3rwy64t', 5, '2026-04-01T03:30:00.000Z');
INSERT INTO public.idle_turns VALUES ('ugc9j78xchuret', 'reminder', '4rvsfwu3rwy64t', 5, '2026-04-01T03:30:00.000Z');
INSERT INTO public.idle_turns VALUES ('8xqa74k6g6yacb', 'deadline_near', '4rvsfwu3rwy64t', 3, '2026-04-01T03:30:00.000Z');
INSERT INTO public.idle_turns VALUES ('8xqa74k6g6yacb', 'reminder', '4rvsfwu3rwy64t', 3, '2026-04-01T03:30:00.000Z');
INSERT INTO public.invitations VALUES ('c0996aecdabac4c22ef85b128223ed67f72baf703c2a7c8b916d97fe62c18b63', 1, '2026-04-15T03:30:00.000Z', 'hhef6esw48msse');
INSERT INTO public.leaderboard VALUES ('4rvsfwu3rwy64t');
INSERT INTO public.league_members VALUES ('483tnrfm4vnhbd', '4rvsfwu3rwy64t', '2026-04-01T03:30:00.000Z', 0, 0);
INSERT INTO public.league_members VALUES ('483tnrfm4vnhbd', '3kpxyzud96jf5e', '2026-04-01T03:30:00.000Z', 0, 0);
INSERT INTO public.league_members VALUES ('483tnrfm4vnhbd', 'wffmnn9ducb4pj', '2026-04-01T03:30:00.000Z', 0, 0);
INSERT INTO public.league_members VALUES ('483tnrfm4vnhbd', 'cd1275353d2786', '2026-04-01T03:30:00.000Z', 0, 1);
INSERT INTO public.leagues VALUES ('483tnrfm4vnhbd', '4rvsfwu3rwy64t', '4B', 'ucebb8pkzdc4j28ry3xm539n', '{"rules":{"hand_size":null,"book_size":4,"must_hold":true,"hand_over":"all","lucky_fish_keeps_turn":true,"book_keeps_turn":true,"pass_to":"left","refill":1,"end":"all_books","stall_limit":200},"turn_seconds":null,"on_timeout":"auto_ask","round_days":7.0,"rounds":null,"rounds_at_once":2,"rated":false}', 'active', '2026-04-01T03:30:00.000Z', NULL, NULL, '2026-04-08T03:30:00.000Z');
INSERT INTO public.mail_quotas VALUES ('0c50261269c4d0f3efd065089814a9f8de8d69a9fdd8f84c756cf3e7f6541beb', 1, '2026-04-01T04:30:00.000Z');
INSERT INTO public.mail_quotas VALUES ('0e5ef2c12a9c3d245c7d6040ca44561b2a57fe7a4b1be1c99085c30351577b57', 1, '2026-04-02T03:30:00.000Z');
INSERT INTO public.mail_server VALUES (1, NULL, 0, '');
INSERT INTO public.meetings VALUES ('4rvsfwu3rwy64t', '3kpxyzud96jf5e', '2026-03-02T03:30:00.000Z', '9ujsrtyf5xdd5r', -1);
INSERT INTO public.meetings VALUES ('3kpxyzud96jf5e', '4rvsfwu3rwy64t', '2026-03-02T03:30:00.000Z', '9ujsrtyf5xdd5r', 1);
INSERT INTO public.meetings VALUES ('4rvsfwu3rwy64t', '3kpxyzud96jf5e', '2026-04-01T03:30:00.000Z', 'gvc2jhvqu6fkq2', -1);
INSERT INTO public.meetings VALUES ('3kpxyzud96jf5e', '4rvsfwu3rwy64t', '2026-04-01T03:30:00.000Z', 'gvc2jhvqu6fkq2', 1);
INSERT INTO public.meetings VALUES ('4rvsfwu3rwy64t', 'wffmnn9ducb4pj', '2026-04-01T03:30:00.000Z', 'ruc37m58pwpcnv', -1);
INSERT INTO public.meetings VALUES ('wffmnn9ducb4pj', '4rvsfwu3rwy64t', '2026-04-01T03:30:00.000Z', 'ruc37m58pwpcnv', 1);
INSERT INTO public.meetings VALUES ('4rvsfwu3rwy64t', '3kpxyzud96jf5e', '2026-04-01T03:30:00.000Z', 'hmxfdxz3tagh5r', -1);
INSERT INTO public.meetings VALUES ('3kpxyzud96jf5e', '4rvsfwu3rwy64t', '2026-04-01T03:30:00.000Z', 'hmxfdxz3tagh5r', 1);
INSERT INTO public.meetings VALUES ('4rvsfwu3rwy64t', '3kpxyzud96jf5e', '2026-04-01T03:30:00.000Z', 'a6zhnw28rkfz8f', 0);
INSERT INTO public.meetings VALUES ('3kpxyzud96jf5e', '4rvsfwu3rwy64t', '2026-04-01T03:30:00.000Z', 'a6zhnw28rkfz8f', 0);
INSERT INTO public.memberships VALUES ('4rvsfwu3rwy64t', '9ujsrtyf5xdd5r', 0, 'finished', '2026-03-02T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('3kpxyzud96jf5e', '9ujsrtyf5xdd5r', 1, 'finished', '2026-03-02T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('4rvsfwu3rwy64t', '593a3mmam9h8ts', 0, 'cancelled', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('4rvsfwu3rwy64t', 'gvc2jhvqu6fkq2', 0, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('3kpxyzud96jf5e', 'gvc2jhvqu6fkq2', 1, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('4rvsfwu3rwy64t', '2nsd594adj2fhq', 0, 'active', '');
INSERT INTO public.memberships VALUES ('3kpxyzud96jf5e', '2nsd594adj2fhq', 1, 'active', '');
INSERT INTO public.memberships VALUES ('4rvsfwu3rwy64t', 't2jf37s3bhkqap', 0, 'cancelled', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('3kpxyzud96jf5e', 't2jf37s3bhkqap', 1, 'cancelled', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('4rvsfwu3rwy64t', 'ruc37m58pwpcnv', 0, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('wffmnn9ducb4pj', 'ruc37m58pwpcnv', 1, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('4rvsfwu3rwy64t', 'ugc9j78xchuret', 0, 'active', '');
INSERT INTO public.memberships VALUES ('3kpxyzud96jf5e', 'ugc9j78xchuret', 1, 'active', '');
INSERT INTO public.memberships VALUES ('6fns2jfa2v6y3c', 'ugc9j78xchuret', 2, 'active', '');
INSERT INTO public.memberships VALUES ('4rvsfwu3rwy64t', 'hmxfdxz3tagh5r', 0, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('3kpxyzud96jf5e', 'hmxfdxz3tagh5r', 2, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('4rvsfwu3rwy64t', 'a6zhnw28rkfz8f', 0, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('3kpxyzud96jf5e', 'a6zhnw28rkfz8f', 1, 'finished', '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('4rvsfwu3rwy64t', '8588dyg4hcswa4', 1, 'lobby', '');
INSERT INTO public.memberships VALUES ('3kpxyzud96jf5e', '8588dyg4hcswa4', NULL, 'lobby', '');
INSERT INTO public.memberships VALUES ('4rvsfwu3rwy64t', '8xqa74k6g6yacb', 0, 'active', '');
INSERT INTO public.memberships VALUES ('3kpxyzud96jf5e', '8xqa74k6g6yacb', 1, 'active', '');
INSERT INTO public.memberships VALUES ('4rvsfwu3rwy64t', 'c68wr9mmhrt3pt', 0, 'active', '');
INSERT INTO public.memberships VALUES ('wffmnn9ducb4pj', 'c68wr9mmhrt3pt', 1, 'active', '');
INSERT INTO public.memberships VALUES ('4rvsfwu3rwy64t', 'aw4qwphneakusm', 0, 'lobby', '');
INSERT INTO public.memberships VALUES ('3kpxyzud96jf5e', 'aw4qwphneakusm', NULL, 'lobby', '');
INSERT INTO public.memberships VALUES ('4rvsfwu3rwy64t', 'rf6nve6vpe5u3z', 0, 'lobby', '');
INSERT INTO public.messages VALUES ('azse7hpjhgkpgs', 'a6zhnw28rkfz8f', 1, '4rvsfwu3rwy64t', 'Good game 🐟', '2026-04-01T03:30:00.000Z');
INSERT INTO public.notice_preferences VALUES ('4rvsfwu3rwy64t', '', '21:00', '07:00', 'Asia/Tokyo');
INSERT INTO public.nudges VALUES ('3kpxyzud96jf5e', 't2jf37s3bhkqap', 'tdwzrt8h', '2026-04-01T03:30:00.000Z');
INSERT INTO public.nudges VALUES ('4rvsfwu3rwy64t', 't2jf37s3bhkqap', '6fr6hbbw', '2026-04-01T03:30:00.000Z');
INSERT INTO public.nudges VALUES ('3kpxyzud96jf5e', '2nsd594adj2fhq', '36wn65br', '2026-04-01T03:30:00.000Z');
INSERT INTO public.nudges VALUES ('4rvsfwu3rwy64t', '2nsd594adj2fhq', 'q594tdvh', '2026-04-01T03:30:00.000Z');
INSERT INTO public.nudges VALUES ('3kpxyzud96jf5e', 'a6zhnw28rkfz8f', 'aqg5bpj3', '2026-04-01T03:30:00.000Z');
INSERT INTO public.nudges VALUES ('4rvsfwu3rwy64t', 'a6zhnw28rkfz8f', 'qxe4txxu', '2026-04-01T03:30:00.000Z');
INSERT INTO public.outage_losses VALUES ('6yhqe43kh65gbk', '9ujsrtyf5xdd5r', 18, '2026-03-02T03:30:00.000Z', 'game');
INSERT INTO public.outages VALUES ('2026-03-01T12:00:00.000Z', '2026-03-01T12:30:00.000Z', '2026-03-01T12:30:00.000Z');
INSERT INTO public.outbox VALUES ('nf67q64rrct7ry', '36sytrq3625w9n', '4rvsfwu3rwy64t', NULL, 0, 'account.token_made', NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0, 'mail');
INSERT INTO public.outbox VALUES ('qwfcwmy4mnhbrr', 'ehgsdn9ps4we6d', '4rvsfwu3rwy64t', NULL, 0, 'account.token_made', NULL, '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0, 'push');
INSERT INTO public.outbox VALUES ('7j24c4u4n4r5eb', '36sytrq3625w9n', '4rvsfwu3rwy64t', 'c68wr9mmhrt3pt', 3, 'game_started', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0, 'mail-delayed');
INSERT INTO public.outbox VALUES ('5kkrggne9ufxnn', 'ehgsdn9ps4we6d', '4rvsfwu3rwy64t', 'c68wr9mmhrt3pt', 3, 'game_started', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0, 'push');
INSERT INTO public.outbox VALUES ('hze2f8j62jycm7', '36sytrq3625w9n', '4rvsfwu3rwy64t', 'c68wr9mmhrt3pt', 3, 'your_turn', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0, 'mail-delayed');
INSERT INTO public.outbox VALUES ('5y294zqmep5prv', 'ehgsdn9ps4we6d', '4rvsfwu3rwy64t', 'c68wr9mmhrt3pt', 3, 'your_turn', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0, 'push');
INSERT INTO public.outbox VALUES ('apeykgy4s9m8cb', '3smbfrbb6wkyey', 'wffmnn9ducb4pj', 'c68wr9mmhrt3pt', 3, 'game_started', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0, 'webhook');
INSERT INTO public.outbox VALUES ('62b56hp4dna28v', '36sytrq3625w9n', '4rvsfwu3rwy64t', 'c68wr9mmhrt3pt', 4, 'deadline_near', '2026-04-05T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-04T21:30:00.000Z', '2026-04-04T21:30:00.000Z', 0, 'mail');
INSERT INTO public.outbox VALUES ('bf9p3ttgapke9x', 'ehgsdn9ps4we6d', '4rvsfwu3rwy64t', 'c68wr9mmhrt3pt', 4, 'deadline_near', '2026-04-05T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-04T21:30:00.000Z', '2026-04-04T21:30:00.000Z', 0, 'push');
INSERT INTO public.pairings VALUES ('uv2qshty6c49nb', '483tnrfm4vnhbd', 3, '4rvsfwu3rwy64t', '3kpxyzud96jf5e', NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.pairings VALUES ('q5rxtem2ktpffw', '483tnrfm4vnhbd', 3, 'wffmnn9ducb4pj', 'cd1275353d2786', NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.pairings VALUES ('e8pjswdd3gv38j', '483tnrfm4vnhbd', 1, 'wffmnn9ducb4pj', '3kpxyzud96jf5e', '2026-04-01T03:30:00.000Z', '2026-04-08T03:30:00.000Z', NULL, 0, NULL, NULL);
INSERT INTO public.pairings VALUES ('rxvyndczdnqc22', '483tnrfm4vnhbd', 1, 'cd1275353d2786', '4rvsfwu3rwy64t', '2026-04-01T03:30:00.000Z', '2026-04-08T03:30:00.000Z', NULL, 0, NULL, NULL);
INSERT INTO public.pairings VALUES ('k5yfexbw9mjfrn', '483tnrfm4vnhbd', 2, '3kpxyzud96jf5e', 'cd1275353d2786', '2026-04-01T03:30:00.000Z', '2026-04-08T03:30:00.000Z', NULL, 0, NULL, NULL);
INSERT INTO public.pairings VALUES ('eezr4jrjnj2fze', '483tnrfm4vnhbd', 2, '4rvsfwu3rwy64t', 'wffmnn9ducb4pj', '2026-04-01T03:30:00.000Z', '2026-04-08T03:30:00.000Z', 'ruc37m58pwpcnv', 1, '4rvsfwu3rwy64t', NULL);
INSERT INTO public.plans VALUES ('c68wr9mmhrt3pt', 'wffmnn9ducb4pj', 1, '{"seq":3,"asks":[[0,"2"]]}', 0);
INSERT INTO public.players VALUES ('4rvsfwu3rwy64t', 'Ann', 'd091b228d6ba4e773a073717cca2fa45c57cdc00b1bfd4706a93facad2286835', '2026-03-01T12:00:00.000Z', 'player', 0, '');
INSERT INTO public.players VALUES ('3kpxyzud96jf5e', 'Bob', 'b7c21bd12d05bf22cd8ed67c97cf1d665c3c870fe308b8f4bcef6968d2a83e63', '2026-03-01T12:00:00.000Z', 'player', 0, '');
INSERT INTO public.players VALUES ('wffmnn9ducb4pj', 'Çy 魚', 'e8d70e0c051f546d33709e6b1b0bad724a19379db434179f248360e115374bab', '2026-03-01T12:00:00.000Z', 'player', 0, '');
INSERT INTO public.players VALUES ('hhef6esw48msse', 'Judy', '522d829cb5e2c2c9ba0cbe47986eb1640ddf51d12164d567069c5ee165e8a889', '2026-03-01T12:00:00.000Z', 'arbiter', 0, '');
INSERT INTO public.players VALUES ('sf2fm97acdqqbd', 'Rude', '764811d7aa17dfb66c6310d74f7dbc6a0ce41890f8c77929b86325cc2c04ca8c', '2026-04-01T03:30:00.000Z', 'player', 1, '');
INSERT INTO public.players VALUES ('cd1275353d2786', 'Di', '197115c764f6a508376b692ed370d4b0337b35101a0f0ff07c9c447ed7f398e8', '2026-04-01T03:30:00.000Z', 'player', 0, '');
INSERT INTO public.players VALUES ('6fns2jfa2v6y3c', NULL, NULL, '2026-04-01T03:30:00.000Z', 'player', 0, '');
INSERT INTO public.push_keys VALUES (1, 'a202c2d58f2706e4d15482004f344399c40c6b7a4a9bc2ab281dba483106750e');
INSERT INTO public.rating_steps VALUES ('4rvsfwu3rwy64t', 159, 'a6zhnw28rkfz8f', '2026-04-01T03:30:00.000Z', 1, 25, 8.300919465173033);
INSERT INTO public.rating_steps VALUES ('3kpxyzud96jf5e', 159, 'a6zhnw28rkfz8f', '2026-04-01T03:30:00.000Z', 1, 25, 8.300919465173033);
INSERT INTO public.refusals VALUES ('2nsd594adj2fhq', '3kpxyzud96jf5e', 1, '2026-04-01T03:30:00.000Z', 7, 'unknown_target', 9, 'K');
INSERT INTO public.refusals VALUES ('t2jf37s3bhkqap', '3kpxyzud96jf5e', 1, '2026-04-01T03:30:00.000Z', 7, 'unknown_target', 9, 'K');
INSERT INTO public.replies VALUES ('tumk7v9p9kf3c9', '4rvsfwu3rwy64t', 1, 'It was not', '2026-04-01T03:30:00.000Z');
INSERT INTO public.replies VALUES ('dsn3zdx5c7mx9w', '4rvsfwu3rwy64t', 1, 'It was not', '2026-04-01T03:30:00.000Z');
INSERT INTO public.reports VALUES ('6csyhbktby8j48', '4rvsfwu3rwy64t', '3kpxyzud96jf5e', NULL, '', 'He gloats', '2026-04-01T03:30:00.000Z', NULL);
INSERT INTO public.results VALUES ('4rvsfwu3rwy64t', '2026-03-02T03:30:00.000Z', '9ujsrtyf5xdd5r', 'lost', 'standard', 0, 0, 0);
INSERT INTO public.results VALUES ('3kpxyzud96jf5e', '2026-03-02T03:30:00.000Z', '9ujsrtyf5xdd5r', 'won', 'standard', 0, 0, 0);
INSERT INTO public.results VALUES ('4rvsfwu3rwy64t', '2026-04-01T03:30:00.000Z', 'gvc2jhvqu6fkq2', 'lost', 'standard', 0, 0, 0);
INSERT INTO public.results VALUES ('3kpxyzud96jf5e', '2026-04-01T03:30:00.000Z', 'gvc2jhvqu6fkq2', 'won', 'standard', 0, 0, 0);
INSERT INTO public.results VALUES ('4rvsfwu3rwy64t', '2026-04-01T03:30:00.000Z', 'ruc37m58pwpcnv', 'lost', 'standard', 0, 0, 0);
INSERT INTO public.results VALUES ('wffmnn9ducb4pj', '2026-04-01T03:30:00.000Z', 'ruc37m58pwpcnv', 'won', 'standard', 0, 0, 0);
INSERT INTO public.results VALUES ('4rvsfwu3rwy64t', '2026-04-01T03:30:00.000Z', 'hmxfdxz3tagh5r', 'lost', 'pairs', 4, 12, 1);
INSERT INTO public.results VALUES ('3kpxyzud96jf5e', '2026-04-01T03:30:00.000Z', 'hmxfdxz3tagh5r', 'lost', 'pairs', 8, 14, 4);
INSERT INTO public.results VALUES ('4rvsfwu3rwy64t', '2026-04-01T03:30:00.000Z', 'a6zhnw28rkfz8f', 'tied', 'pairs', 13, 24, 7);
INSERT INTO public.results VALUES ('3kpxyzud96jf5e', '2026-04-01T03:30:00.000Z', 'a6zhnw28rkfz8f', 'tied', 'pairs', 13, 26, 6);
INSERT INTO public.reveals VALUES ('tumk7v9p9kf3c9', 'hhef6esw48msse', '2026-04-01T03:30:00.000Z');
INSERT INTO public.reveals VALUES ('dsn3zdx5c7mx9w', 'hhef6esw48msse', '2026-04-01T03:30:00.000Z');
INSERT INTO public.rulings VALUES ('2nsd594adj2fhq', 1, 'tumk7v9p9kf3c9', 4, 'upheld', 0, 'hhef6esw48msse', '2026-04-01T03:30:00.000Z', 'Agreed');
INSERT INTO public.rulings VALUES ('t2jf37s3bhkqap', 1, 'dsn3zdx5c7mx9w', 4, 'upheld', 1, 'hhef6esw48msse', '2026-04-01T03:30:00.000Z', 'Agreed');
INSERT INTO public.schema_compatibility VALUES ('0009', '0009');
INSERT INTO public.shares VALUES ('hmxfdxz3tagh5r', 'y7jmqwa8uhyyq83h8dzfjgu2', '4rvsfwu3rwy64t', '2026-04-01T03:30:00.000Z');
INSERT INTO public.signing_keys VALUES (1, '1a24027df6638c604a3f0515e1d559cea7c10f099cce737c1b794efa2517d15c', '2026-12-25T20:07:02.969Z');
INSERT INTO public.signing_keys VALUES (2, '2cd559377290c755ed4750c91cfa8abfd90a768ec01380f6107256c978d8d0d6', '2026-04-01T03:30:00.000Z');
INSERT INTO public.tokens VALUES ('ggtjqwx76km6qx', '90844e0af6198c854f464cfefa224e574aa2ce54297228754dd6ef3e8e282ac8', '4rvsfwu3rwy64t', '', '2026-03-01T12:00:00.000Z', 'account');
INSERT INTO public.tokens VALUES ('67r9pxszyj77rj', '65157102843a17c71e8f6ae2c08529c40c15df309e6ab3b0d0a3d03375a32f17', '3kpxyzud96jf5e', '', '2026-03-01T12:00:00.000Z', 'account');
INSERT INTO public.tokens VALUES ('rchfwswhvqm7jg', '95519ac6bd674f87a44b45cc0790c3207cb4e23cf458fb48a2d0f70ec27817b3', 'wffmnn9ducb4pj', '', '2026-03-01T12:00:00.000Z', 'account');
INSERT INTO public.tokens VALUES ('pn5wpxbg7mcy59', '209ff5079629beaf766a633d7c5d6878f257da17277ad37d015f362bd826206d', 'hhef6esw48msse', '', '2026-03-01T12:00:00.000Z', 'account');
INSERT INTO public.tokens VALUES ('eexhmafvf3gys7', '45b62e7d54c9fc85bd785a604a360f7fa87377401b709300c91564d90058444c', 'sf2fm97acdqqbd', '', '2026-04-01T03:30:00.000Z', 'account');
INSERT INTO public.tokens VALUES ('452f27mehq46hy', 'a57e8a371443b8bf63917f2db71651ae0d05eacd90256adc8644fd2b1e970bd9', '4rvsfwu3rwy64t', 'A program', '2026-04-01T03:30:00.000Z', 'play');
INSERT INTO public.traces VALUES ('4rvsfwu3rwy64t', '9ujsrtyf5xdd5r', 'look-6', '2026-03-01T15:30:00.000Z', '2026-03-01T15:30:00.000Z', 'not_seen', '');
INSERT INTO public.traces VALUES ('3kpxyzud96jf5e', '9ujsrtyf5xdd5r', 'look-9', '2026-03-01T18:30:00.000Z', '2026-03-01T18:30:00.000Z', 'not_seen', '');
INSERT INTO public.traces VALUES ('4rvsfwu3rwy64t', '9ujsrtyf5xdd5r', 'look-13', '2026-03-01T21:30:00.000Z', '2026-03-01T21:30:00.000Z', 'not_seen', '');
INSERT INTO public.traces VALUES ('3kpxyzud96jf5e', '9ujsrtyf5xdd5r', 'look-15', '2026-03-02T00:30:00.000Z', '2026-03-02T00:30:00.000Z', 'not_seen', '');
INSERT INTO public.traces VALUES ('4rvsfwu3rwy64t', '9ujsrtyf5xdd5r', 'look-18', '2026-03-02T03:30:00.000Z', '2026-03-02T03:30:00.000Z', 'not_seen', '');
INSERT INTO public.traces VALUES ('4rvsfwu3rwy64t', 'gvc2jhvqu6fkq2', 'look-4', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'not_seen', '');
INSERT INTO public.voids VALUES ('t2jf37s3bhkqap', '2026-04-01T03:30:00.000Z');
SELECT pg_catalog.setval('public.signals_id_seq', 1, false);
SELECT pg_catalog.setval('public.unplaced_events_id_seq', 173, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.activity
    ADD CONSTRAINT pk_activity PRIMARY KEY (player_id, number);
ALTER TABLE ONLY public.acts
    ADD CONSTRAINT pk_acts PRIMARY KEY (id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT pk_blocks PRIMARY KEY (player_id, blocked_id);
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT pk_checkpoints PRIMARY KEY (follower);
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
ALTER TABLE ONLY public.game_states
    ADD CONSTRAINT pk_game_states PRIMARY KEY (game_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT pk_heartbeat PRIMARY KEY (id);
ALTER TABLE ONLY public.holds
    ADD CONSTRAINT pk_holds PRIMARY KEY (game_id, id);
ALTER TABLE ONLY public.holidays
    ADD CONSTRAINT pk_holidays PRIMARY KEY (player_id, number);
ALTER TABLE ONLY public.idle_turns
    ADD CONSTRAINT pk_idle_turns PRIMARY KEY (game_id, kind);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT pk_invitations PRIMARY KEY (hash);
ALTER TABLE ONLY public.leaderboard
    ADD CONSTRAINT pk_leaderboard PRIMARY KEY (player_id);
ALTER TABLE ONLY public.league_members
    ADD CONSTRAINT pk_league_members PRIMARY KEY (league_id, player_id);
ALTER TABLE ONLY public.leagues
    ADD CONSTRAINT pk_leagues PRIMARY KEY (id);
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
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pk_pairings PRIMARY KEY (id);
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
ALTER TABLE ONLY public.results
    ADD CONSTRAINT pk_results PRIMARY KEY (player_id, ended_at, game_id);
ALTER TABLE ONLY public.reveals
    ADD CONSTRAINT pk_reveals PRIMARY KEY (dispute_id, arbiter_id);
ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT pk_rulings PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.schema_compatibility
    ADD CONSTRAINT pk_schema_compatibility PRIMARY KEY (revision);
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
CREATE INDEX ix_game_states_deadline ON public.game_states USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX ix_game_states_rematch_of_status ON public.game_states USING btree (rematch_of, status) WHERE (rematch_of IS NOT NULL);
CREATE INDEX ix_game_states_visibility_status_created_at_game_id ON public.game_states USING btree (visibility, status, created_at, game_id);
CREATE INDEX ix_holidays_logged ON public.holidays USING btree (logged);
CREATE INDEX ix_idle_turns_kind_idle_from ON public.idle_turns USING btree (kind, idle_from);
CREATE INDEX ix_idle_turns_player_id ON public.idle_turns USING btree (player_id);
CREATE INDEX ix_league_members_player_id ON public.league_members USING btree (player_id);
CREATE INDEX ix_leagues_due_at ON public.leagues USING btree (due_at);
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
CREATE INDEX ix_pairings_first_id ON public.pairings USING btree (first_id);
CREATE INDEX ix_pairings_game_id ON public.pairings USING btree (game_id);
CREATE INDEX ix_pairings_league_id ON public.pairings USING btree (league_id);
CREATE INDEX ix_pairings_second_id ON public.pairings USING btree (second_id);
CREATE INDEX ix_plans_player_id ON public.plans USING btree (player_id);
CREATE INDEX ix_presence_seen_at ON public.presence USING btree (seen_at);
CREATE INDEX ix_rate_counts_ends_at ON public.rate_counts USING btree (ends_at);
CREATE INDEX ix_rating_steps_game_id ON public.rating_steps USING btree (game_id);
CREATE INDEX ix_rating_steps_position ON public.rating_steps USING btree ("position");
CREATE INDEX ix_reports_closed_at ON public.reports USING btree (closed_at);
CREATE INDEX ix_reports_player_id ON public.reports USING btree (player_id);
CREATE INDEX ix_reports_reporter_id ON public.reports USING btree (reporter_id);
CREATE INDEX ix_results_player_id_outcome_ended_at_game_id ON public.results USING btree (player_id, outcome, ended_at, game_id);
CREATE INDEX ix_results_player_id_rules_ended_at_game_id ON public.results USING btree (player_id, rules, ended_at, game_id);
CREATE INDEX ix_shares_player_id ON public.shares USING btree (player_id);
CREATE INDEX ix_tokens_player_id ON public.tokens USING btree (player_id);
CREATE INDEX ix_traces_noted_at ON public.traces USING btree (noted_at);
CREATE TRIGGER acts_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.acts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER events_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER games_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.games FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER rulings_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.rulings FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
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
ALTER TABLE ONLY public.notice_preferences
    ADD CONSTRAINT fk_notice_preferences_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.outage_losses
    ADD CONSTRAINT fk_outage_losses_outage_id FOREIGN KEY (outage_id) REFERENCES public.declared_outages(id);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT fk_pairings_league_id FOREIGN KEY (league_id) REFERENCES public.leagues(id);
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
ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT fk_rulings_arbiter_id FOREIGN KEY (arbiter_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT fk_rulings_dispute_id FOREIGN KEY (dispute_id) REFERENCES public.disputes(id);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT fk_shares_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
