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
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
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
    damaged_seq integer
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
    at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.memberships (
    player_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    seat integer
);
CREATE TABLE public.outages (
    began_at text NOT NULL COLLATE pg_catalog."C",
    ended_at text NOT NULL COLLATE pg_catalog."C",
    repaid_at text COLLATE pg_catalog."C"
);
CREATE TABLE public.outbox (
    id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    kind text NOT NULL,
    deadline text COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C",
    due_at text NOT NULL COLLATE pg_catalog."C",
    attempts integer NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL COLLATE pg_catalog."C",
    name text,
    recovery_hash text COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C"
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
CREATE TABLE public.signals (
    id integer NOT NULL,
    topics text NOT NULL
);
CREATE SEQUENCE public.signals_id_seq
    AS integer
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
    created_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.webhooks (
    player_id text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL,
    format text NOT NULL,
    secret text NOT NULL,
    last_error text
);
ALTER TABLE ONLY public.signals ALTER COLUMN id SET DEFAULT nextval('public.signals_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.device_links VALUES ('czhh4edth4mqxb', '82c6b126cafdf95c9698ecc4bf7233be50633198d4620c0778887d47bfec1810', '2026-04-01T03:40:00.000Z');
INSERT INTO public.disputes VALUES ('73pdf4uf53wc9h', '2gnrbey8c38zhm', 4, 'txer3tvckuf6tw', 'That looks fishy', 'valid', '2026-03-01T12:00:00.000Z', 'All was in order', '2026-12-25T05:26:21.316Z');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 1, 'created', '2026-03-01T12:00:00.000Z', '{"commitment":"da80edf160c5f05e25236dac3813b0edc466349e3836e012faa65281ffcb0872","host":"x3sptbdhmwytbc","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', '97ef22383998746e21c4d255a5b57e7f8977160e45fc2d688464e7aff1a18aaa');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 2, 'joined', '2026-03-01T12:00:00.000Z', '{"bot":{"name":"expert","settings":{}}}', 'fd46a4be2f598fe14d9318422712b02f8e9595018d0c0f996d4e5ffef53e5a5e');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 3, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e0","player":"txer3tvckuf6tw"}', '65a3da03f9e657f0543cd1a73ab36225588aac94f5ca46857b03f8831b20308c');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 4, 'started', '2026-03-01T12:00:00.000Z', '{"books":[{"rank":"8","seat":1},{"rank":"A","seat":0}],"next":0,"refills":[],"seats":[{"player":"x3sptbdhmwytbc"},{"bot":{"name":"expert","settings":{}}},{"player":"txer3tvckuf6tw"}]}', '214f166b52345f658bd4df18bf6104317b86ab32e951db98d645a13b5534642e');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 5, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"8","refills":[],"seat":0,"target":1}', 'f03a77eb21916418ab6fc560bfd459e24bb28830c6543fa2a7408122f97bb12a');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 6, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"5","by":"bot","given":1,"next":1,"outcome":"caught","rank":"5","refills":[],"seat":1,"target":2}', '9540cf1326d09ef1d740f7cef9583230bcb8eb0ed85ad4e133c7c24a2e580613');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 7, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"2","by":"bot","given":1,"next":1,"outcome":"caught","rank":"2","refills":[],"seat":1,"target":2}', 'c905ef7c1018ea39c9dc61a480ca8a629657fdafc2b504392c9fccd03c805391');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 8, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"6","by":"bot","given":1,"next":1,"outcome":"caught","rank":"6","refills":[],"seat":1,"target":2}', 'f5c49e345e0eb5183be9c168bc30eb29db7500d2db123514ff652a3b82e4ec5e');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 9, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"Q","by":"bot","given":1,"next":1,"outcome":"caught","rank":"Q","refills":[],"seat":1,"target":0}', '59381ada74c8c28b5c201e344ff52022ce08458cee0affb5be60bb7a32976216');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 10, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"7","refills":[],"seat":1,"target":2}', '6e5bf741990777fd2e9604941038a15675552b631629b0a823b59a4ba7f224fe');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 11, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"T","by":"player","given":0,"next":2,"outcome":"fished","rank":"A","refills":[],"seat":2,"target":0}', 'f829aa4435e462f4aa457cbb04aa304277691f4ead0f2e921ca357fc6ddfd2d4');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 12, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"A","refills":[],"seat":2,"target":1}', '60589098d22f3cd2bebe472bad4f312dd8d303713f78d33f1d3432c95cdc4c51');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 13, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"8","refills":[],"seat":0,"target":2}', 'ffa9b63f6697d1bfc1880b604089562d4435e22cd23c11e4d7a3c42486f1ea97');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 14, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"7","by":"bot","given":1,"next":1,"outcome":"caught","rank":"7","refills":[],"seat":1,"target":0}', 'c195a3ec7d9f70ce0a125ad2707213e609b9158da82a081caefde858551bef83');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 15, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"2","refills":[],"seat":1,"target":0}', '897c883be5a903cbab3de3b4e97c608fe9d72148b2ba9d41dd88e18382e8e361');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 16, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"3","by":"player","given":1,"next":2,"outcome":"caught","rank":"3","refills":[],"seat":2,"target":0}', '9110a7cadd2cc1e2eef4bafc8bbc67a10281c79c4a395fc5e90a7f9a9c529a7e');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 17, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"7","refills":[],"seat":2,"target":1}', '250f2a7b447af0d7f9f4bd20f689160ab65610e352a9a0416fc4faf6063db813');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 18, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"J","refills":[],"seat":0,"target":2}', 'bed1ba8d367d95370fd03f4b3e07486594b017659818c109f0b989684e0486e9');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 19, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"4","refills":[],"seat":1,"target":0}', '641db04bbe3379683c41210c40e13f642668536871a119b706bebe750611387c');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 20, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"4","refills":[],"seat":2,"target":0}', 'facf21c0ec053e37dc4adaa5eb72397da1be816f239692f4f105cdbb1b6c7e56');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 21, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"9","by":"player","given":0,"next":0,"outcome":"lucky_fish","rank":"9","refills":[],"seat":0,"target":1}', '0c84bff77dea644a9df015fbe6f5dde25e64e0f7c097ef394f8033170757a1eb');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 22, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"K","refills":[],"seat":0,"target":1}', '10b1c6bb66430e1136dd8829152a47bdcdde7addad9301c8288c3537e6ac1de9');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 23, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"4","by":"bot","given":1,"next":1,"outcome":"caught","rank":"4","refills":[],"seat":1,"target":2}', '14604b43fca8421bdc16d65ee0a071abb8dd46086420d5a3d267513485fa1f54');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 24, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"2","refills":[],"seat":1,"target":0}', '33c446a31f74edd4dafa2c282330d32ba9f1f6cd7a852ba9724d473091dab27f');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 25, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"7","refills":[],"seat":2,"target":1}', '951b3ae73660dc652435f7b2f17238730995dadbcb45e2b01b0202887a1e6ce5');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 26, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"5","by":"player","given":1,"next":0,"outcome":"caught","rank":"5","refills":[],"seat":0,"target":2}', '5fd380d211c7610119f6ef79e172ee82f0267f300dcf80fbb1e0ff56ae6665a0');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 27, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"8","refills":[],"seat":0,"target":1}', '06e7e3cd287f71e66673872509bc8fbb88d984667a8673a16c2e8e88235dc980');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 28, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"K","by":"bot","given":1,"next":1,"outcome":"caught","rank":"K","refills":[],"seat":1,"target":0}', '0fa3406033e468a0388787859cfb1f3a4b66ab3f530a58f84cdd5b906da1d61b');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 29, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"2","refills":[],"seat":1,"target":2}', '0c904a4fe87c8149aa177c9e2022b8c61958d3e448152ff8e146cab7a35e980c');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 30, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"J","by":"player","given":1,"next":2,"outcome":"caught","rank":"J","refills":[],"seat":2,"target":0}', '19ffbf9a43f51c386482e13982f373d1714aa256f42bca2829e8e7b359f69230');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 31, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"A","refills":[],"seat":2,"target":1}', 'f92e4df0a0592a614cb34bb8ada7f35ba379b2cc26c58a5582770189652cd15a');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 32, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"7","refills":[],"seat":0,"target":1}', '4dfd60554f7b8ade95b01424eef55761f42a5efce9841b34a9e6a495385daef2');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 33, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"2","refills":[],"seat":1,"target":0}', '29b91fa0595432ffe456e536f97480cd34fd799d95f490b07004dcabedd79837');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 35, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"A","refills":[],"seat":2,"target":1}', '47cd7868c239f6680b32ab572a3cf0cf54d0d019220d5aeedf43a9da84ee31cb');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 39, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"J","refills":[],"seat":0,"target":2}', '879b0c5ec68489165334237ba670b56ac09cde9deb9d6b31ce88650c8a76bd5f');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 40, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"3","by":"bot","given":1,"next":1,"outcome":"caught","rank":"3","refills":[],"seat":1,"target":2}', 'd3009b5ce354a52d7dcff6f75a9fd7811f6feb662486a91f40df35da467732be');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 41, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"Q","by":"bot","given":0,"next":1,"outcome":"fished","rank":"T","refills":[],"seat":1,"target":2}', 'e6fb793f99cedd969eb2d7712c2889e95006f50566294208aaaf127329cfc5fd');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 42, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"K","by":"bot","given":1,"next":1,"outcome":"caught","rank":"K","refills":[],"seat":1,"target":2}', 'b3866039e20456439c151283faafc6de9c5ba3f3db7bdd4e97f438b1a29f04af');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 43, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"T","by":"bot","given":0,"next":1,"outcome":"lucky_fish","rank":"T","refills":[],"seat":1,"target":0}', '10136dd82af9d6563b260ca17837b46af4cd0e62adc956cc870d56495dd8ae05');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 44, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"2","refills":[],"seat":1,"target":0}', '9d1dfb56e0e9ffa2de0436d98b36c1deef17865af90225d29743d3db65a1145d');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 46, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":2,"target":1}', '7a408391354f9e563db39d639ece88b7779c48a493bbf9dc83fd979a8cf0ec2e');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 47, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"6","by":"player","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":0,"target":1}', '5e8c9e2dab238012c4755ad9fa62b38920ad3c8d45557400e8c12bc8cfb6a504');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 51, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"stock_empty","rank":"J","refills":[],"seat":2,"target":1}', 'f326f1c0b0741befff038e8bf017715a3fb667e28a54118fde0812b08a4fea0f');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 53, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"stock_empty","rank":"2","refills":[],"seat":0,"target":2}', '9745cc9479d1cbec6fc2fdc83cdfa1aae85a20bc9fc8ef8a5488d8023ae84214');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 54, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"2","by":"bot","given":1,"next":2,"outcome":"caught","rank":"2","refills":[],"seat":1,"target":0}', '96a8d9e7bc03314d65b069b9b4a071be7d3a56ccf14182927e8a87a398b37062');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 56, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"8","by":"player","given":1,"next":null,"outcome":"caught","rank":"8","refills":[],"seat":2,"target":0}', '699ef2e9a450eaa3ea83d9d8bfca912a280470ec2b7f54964fae5a0a198124da');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 57, 'finished', '2026-03-01T12:00:00.000Z', '{"reason":"all_books","secret":"a55295210302cc3266f22e31db240b20262a141e92b0e68e9a9fb77fa16539d1","winners":[1]}', 'cb49184f4684dba593a8b52e8a796b588a392e4b74175916f406c016f2c26baf');
INSERT INTO public.events VALUES ('dy2txp3ndhthz7', 1, 'created', '2026-03-01T12:00:00.000Z', '{"commitment":"8a2e25ed666308e1775d6b83c594ad47015ede267f84d3f38c1cd087abd94e31","host":"x3sptbdhmwytbc","on_timeout":"auto_ask","order":[{"bot":{"name":"expert","settings":{}}},{"player":"txer3tvckuf6tw"},{"player":"x3sptbdhmwytbc"}],"rematch_of":"qkhhmxwf67jnar","rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', '083ffe70f16b0f14bd21b40fbbbfd92a4521af4440605bc38c36b1ddc03a6762');
INSERT INTO public.events VALUES ('dy2txp3ndhthz7', 2, 'joined', '2026-03-01T12:00:00.000Z', '{"bot":{"name":"expert","settings":{}}}', 'b504bfd797158ee870a893bec66dd0b09f982880dd58b1821a8f97fd3673b0a6');
INSERT INTO public.events VALUES ('2gnrbey8c38zhm', 1, 'created', '2026-03-01T12:00:00.000Z', '{"commitment":"94e0eb50793910cd2a5f53c1270fced84d047d099b50e70275032f1b42c6e625","deck":["KD","KC","KH","2C","KS","9C","7C","3D","5C","3H","2S","JS","4D","QS","7H","2D"],"host":"x3sptbdhmwytbc","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":null,"version":1}', '1abefe315a85f91f2d1bcaf9de6cdaf650269fd3a9f5644f274904cfbb559903');
INSERT INTO public.events VALUES ('2gnrbey8c38zhm', 4, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"K","by":"player","given":1,"next":0,"outcome":"caught","rank":"K","refills":[],"seat":0,"target":1}', '70d9c8ae8fbe4e91ac91373f01202ea40cd99213d1f85349d44c99fe162033c0');
INSERT INTO public.events VALUES ('2gnrbey8c38zhm', 7, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"stock_empty","rank":"7","refills":[],"seat":0,"target":1}', '879d54adb5fdb1b3e906bde012bd08e5765f136974146b8c7070340391e2cf47');
INSERT INTO public.events VALUES ('fsau649bmh59dz', 1, 'created', '2026-03-01T12:00:00.000Z', '{"commitment":"110197ac5f25d29362bb807c2aeb898276e1775a85f5dd360ed255e775b9a395","host":"x3sptbdhmwytbc","on_timeout":"auto_ask","rules":{"book_keeps_turn":false,"book_size":4,"end":"stock_empty","hand_over":"one","hand_size":7,"lucky_fish_keeps_turn":false,"must_hold":false,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', '45fe9ec8cbfe3558da798da0b77bc08527ed588b862d85e6bf50cf02c3a31b90');
INSERT INTO public.events VALUES ('fsau649bmh59dz', 2, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e0","player":"txer3tvckuf6tw"}', 'ffbfd2b12b172924b625de38ee578b6f4bc45db0a2ee1d21427ebb053f9d6e2e');
INSERT INTO public.events VALUES ('fsau649bmh59dz', 5, 'forfeited', '2026-03-01T12:00:00.000Z', '{"cause":"resigned","seat":2}', '1899170a89c84c8470d0cfeef44f8b83bdbaf9b50093fbc622d905d96a25c9bb');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 1, 'created', '2026-03-01T12:00:00.000Z', '{"commitment":"13c92a6be976302828941d96c3fd0cbc352d917c24a7b4a6a7bcc2521967c958","host":"x3sptbdhmwytbc","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":3600,"version":1}', 'ff43e51e157b42db95cf640dfb2898e2030447f61277ff1d89438e48fbea5ccb');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 4, 'extended', '2026-03-01T12:00:00.000Z', '{"by":1,"cause":"player","deadline":"2026-03-01T14:00:00.000Z"}', '71a5af829d2f8a612d8d7789ee8ae5e5600dcb21b665cbabaa21226ee505ef20');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 5, 'extended', '2026-03-01T12:30:00.000Z', '{"cause":"downtime","deadline":"2026-03-01T14:30:00.000Z","until":"2026-03-01T12:30:00.000Z"}', '0aed0602aee44debd594c870b2228fe86ad14e9a012ebc50bdfdff278eb28a90');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 6, 'timed_out', '2026-03-01T15:30:00.000Z', '{"seat":0}', '2f8936b4a84b0eeaefd454630369c40aea0981c141f260ff783772aee87b8c34');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 34, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"7","by":"player","given":1,"next":2,"outcome":"caught","rank":"7","refills":[],"seat":2,"target":0}', '04a24a22d8edc0c99e53e7548f68617ba6fdd12f384d475ef5daaa95bae5655b');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 36, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"4","refills":[],"seat":0,"target":2}', '50b6f336a5ab2bceeff0c93e941ca44bd92961799c50c7f000ffa5b5538de044');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 37, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"2","refills":[],"seat":1,"target":2}', '9ca26e8d072752bb4fc40e6469d0c5a84c8844c5d902cc71cf98a9619bc1cbab');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 38, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"3","refills":[],"seat":2,"target":0}', 'cb9094a02026c222ffa01ddb578073886715aba285ca5d703749ed0e5aa03b21');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 45, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"A","by":"player","given":1,"next":2,"outcome":"caught","rank":"A","refills":[],"seat":2,"target":1}', '925f51dd744795f266f1c329184f075ac5a76816696a56b2f22b7b4a182fe464');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 48, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"4","refills":[],"seat":0,"target":2}', '92076189ca0192f601d90212ff80a17674fceb3dfa28d98b73889da57c3da7a7');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 49, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"2","refills":[],"seat":1,"target":2}', 'd31616c4b721590f41dd438f6de3c89029c94334355accc2214a413ee503b86b');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 50, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"9","by":"player","given":1,"next":2,"outcome":"caught","rank":"9","refills":[],"seat":2,"target":0}', '444d56334e0724ead762d6ca9f8ec6aa649c625fa478c7709168cd2317fa088b');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 52, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"4","by":"player","given":1,"next":0,"outcome":"caught","rank":"4","refills":[],"seat":0,"target":1}', '9182713ea4535101c38aaecf7a2428ffe7363e15cbf015a2191682ab0f75dac6');
INSERT INTO public.events VALUES ('qkhhmxwf67jnar', 55, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"J","by":"player","given":1,"next":2,"outcome":"caught","rank":"J","refills":[],"seat":2,"target":0}', '1159e7d8118b85d0316fe180cfd3de1932192a3dc3f4980e92bdc139180f8991');
INSERT INTO public.events VALUES ('2gnrbey8c38zhm', 2, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e0","player":"txer3tvckuf6tw"}', '7fec221cd6c8c7ea1f5114b787efb41d32d4f26c3dadcac9e6609d65657f0fd4');
INSERT INTO public.events VALUES ('2gnrbey8c38zhm', 3, 'started', '2026-03-01T12:00:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x3sptbdhmwytbc"},{"player":"txer3tvckuf6tw"}]}', '1f269f85bc4358e14e201c61c5a22e74a520588f24f0773ade98ea84c5d9ebe0');
INSERT INTO public.events VALUES ('2gnrbey8c38zhm', 5, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', '09c9bef02298869bab78020769d50640d0eea92cdcb49d32e3adc0271f06c653');
INSERT INTO public.events VALUES ('2gnrbey8c38zhm', 6, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":1,"target":0}', 'a6fdfdc4cff55f1bb0b62037bc7f1ead3712fb7b4faf1634577d070691f359fa');
INSERT INTO public.events VALUES ('fsau649bmh59dz', 3, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e1","player":"pnmmtysxjm7gu3"}', '7180290016dbe79a36db11d44c3e257126109f60296e0d5fe04b0f6ae77647d1');
INSERT INTO public.events VALUES ('fsau649bmh59dz', 4, 'started', '2026-03-01T12:00:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x3sptbdhmwytbc"},{"player":"txer3tvckuf6tw"},{"player":"pnmmtysxjm7gu3"}]}', '2981e8eb05343aa6283b5e44314d7646cc7214fd6a557aac1416d043ce53f706');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 2, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e0","player":"txer3tvckuf6tw"}', '9835216e6a17b6f5b7cfbc6e63a1147d0a960d7a6af9fb793f4e09ecfd1f3c5f');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 3, 'started', '2026-03-01T12:00:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x3sptbdhmwytbc"},{"player":"txer3tvckuf6tw"}]}', 'b7ea77ccd0b9a85ac69c43136d7fd1e092c77bda507190d0321b5a1d2e523719');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 13, 'timed_out', '2026-03-01T21:30:00.000Z', '{"seat":0}', '46ddb852334b5bbf62be037ed87d13e69a76a1f0006e67d3bd14b173465b6591');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 14, 'asked', '2026-03-01T21:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":1,"outcome":"fished","rank":"K","refills":[],"seat":0,"target":1}', 'f8081784f9bb3cdfa1d8020681e2243fa002d09f0dcfac10b9fb4de0d7fee563');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 15, 'timed_out', '2026-03-02T00:30:00.000Z', '{"seat":1}', '9924b81080e082ad0b4bc28212ef52cc6073d7c08719ada6bb17db9331130ebd');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 16, 'asked', '2026-03-02T00:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":0,"outcome":"fished","rank":"5","refills":[],"seat":1,"target":0}', 'a7b3e78166c6b86c79397e1af999ed676dc261e26dc0e556ea25057267585b80');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 17, 'timed_out', '2026-03-02T03:30:00.000Z', '{"seat":0}', '0f40365557b73cc12c17973c3b66e2b47274167197a88952b658851d70811d62');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 18, 'forfeited', '2026-03-02T03:30:00.000Z', '{"cause":"timeout","seat":0}', 'ceb9d4e701b52cde896a1e69a294445008ea969147cf69911e9fe57bf677d1b8');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 19, 'finished', '2026-03-02T03:30:00.000Z', '{"reason":"forfeit","secret":"a1299ae6f303b28594d3d66521bd415f1b491cff1fa67e69d2b48a9ac9e0e60f","winners":[1]}', '31ccc1e11aea867c35eb0a49e41c82fdda1e1eb7f0e9d9b4c14ccc596d7d882e');
INSERT INTO public.events VALUES ('mnkp8v3468ygu8', 2, 'joined', '2026-03-02T03:30:00.000Z', '{"entropy":"e0","player":"txer3tvckuf6tw"}', '8ba2f74fab90cb24acbcfd924f4da216a73d9f525cec8ae5d349ea20559a82f3');
INSERT INTO public.events VALUES ('mnkp8v3468ygu8', 3, 'started', '2026-03-02T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x3sptbdhmwytbc"},{"player":"txer3tvckuf6tw"}]}', 'ea7916fbeff0dc7d5bf1d90f4226e0fc0161cb9b0076afeb6afaacfd72fcaf28');
INSERT INTO public.events VALUES ('u9nnfjbb8nxszh', 2, 'joined', '2026-03-02T03:30:00.000Z', '{"entropy":"e0","player":"czhh4edth4mqxb"}', '40ff35e399665c6d0c15c1ba8134a33f620474c66ecd6601d490ff88a8e01dc8');
INSERT INTO public.events VALUES ('u9nnfjbb8nxszh', 4, 'left', '2026-03-02T03:30:00.000Z', '{"player":"czhh4edth4mqxb","seat":1}', 'bf4d0e2b0786a39c02b875b937ffb205dec440b04c08cbf3544d5ae0cf4c48d9');
INSERT INTO public.events VALUES ('u9nnfjbb8nxszh', 5, 'cancelled', '2026-04-01T03:30:00.000Z', '{"player":null,"reason":"expired"}', '584754cbd99f6218edf1d096b8c2a01ebb34afe0132d5b8dc1d2d38d7b9504c5');
INSERT INTO public.events VALUES ('2vqs9rhxmuppj2', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"af93ba1c83f8bbd6da85ee8bfcc48eb312517d9a222857f536540f61a40813af","host":"x3sptbdhmwytbc","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":86400,"version":1}', '60826273ec4ac8cb2b5d9fabe2adb086c95afe877f3d1c818f403aa2ec995e0e');
INSERT INTO public.events VALUES ('2vqs9rhxmuppj2', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"czhh4edth4mqxb"}', '98498b133f1d078752619cd069d60addaa49698331b22ae550aa69adbdac3031');
INSERT INTO public.events VALUES ('2vqs9rhxmuppj2', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"x3sptbdhmwytbc"},{"player":"czhh4edth4mqxb"}]}', '1205dcb7d62536d1e1c1b7ae5a0f896e1b367e6ba89db79a8b721fba72fbcf8e');
INSERT INTO public.events VALUES ('2vqs9rhxmuppj2', 6, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"lucky_fish","rank":"K","refills":[],"seat":0,"target":1}', '930aee43c6cadd6bfbd1d1bce8f36265a2936b55797b7832e6f1a20142599b9e');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 7, 'asked', '2026-03-01T15:30:00.000Z', '{"book":null,"by":"timeout","given":1,"next":0,"outcome":"caught","rank":"2","refills":[],"seat":0,"target":1}', 'ba5b8582e151cc23269583bacca74e10e82cc182c37e3eeb34331f03f64a6cf6');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 8, 'asked', '2026-03-01T15:30:00.000Z', '{"book":null,"by":"timeout","given":1,"next":0,"outcome":"caught","rank":"7","refills":[],"seat":0,"target":1}', '50d76c96c182dbb831e4dbe3cc9120c11b31f36de6d96f486a00c5c019f5ff09');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 9, 'asked', '2026-03-01T15:30:00.000Z', '{"book":null,"by":"timeout","given":1,"next":0,"outcome":"caught","rank":"A","refills":[],"seat":0,"target":1}', '2f2c3e4326da3d56396beb14c6dc8af4f51b9db2613b4aff7eeff4ac0d1c834e');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 10, 'asked', '2026-03-01T15:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":1,"outcome":"fished","rank":"4","refills":[],"seat":0,"target":1}', 'ad5611f882d51ae95dfc0a35c594c758ab8b1784128888351573b4c3eb1b3689');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 11, 'timed_out', '2026-03-01T18:30:00.000Z', '{"seat":1}', '3a904483b1b7703017148ca7af05fe2619a7882dc0c199e686ae05cb50b3e20d');
INSERT INTO public.events VALUES ('veb52wacbvskwb', 12, 'asked', '2026-03-01T18:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":1,"target":0}', '0e3080c854be795b90c26b8b0e44a564ab3f6c6ecc0609c2bc00beba0234cc0f');
INSERT INTO public.events VALUES ('mnkp8v3468ygu8', 1, 'created', '2026-03-02T03:30:00.000Z', '{"commitment":"9621676b296412e370ad958ee6c123d9ba2942b355e0cc767d4d112d29b6ca8b","host":"x3sptbdhmwytbc","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":null,"version":1}', '2baadda13caa08c5ee3e9782cc5d3a74e655d87310f0bd21c06d163c8ca5d872');
INSERT INTO public.events VALUES ('u9nnfjbb8nxszh', 1, 'created', '2026-03-02T03:30:00.000Z', '{"commitment":"1a3f01561bacedb00c161f659325978c97f76bc048c36a58e967e92955c63945","host":"x3sptbdhmwytbc","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', 'd4ba7b1d0915694cdd6b4d70dfec5ed77849d556ed521d4be87fef8bb15bb4bb');
INSERT INTO public.events VALUES ('u9nnfjbb8nxszh', 3, 'cut', '2026-03-02T03:30:00.000Z', '{"entropy":"snip","player":"x3sptbdhmwytbc"}', '43e5fe38a5e9f3ed7546b35e577be060c894d2ee6d7ad51c237449f37a6bd919');
INSERT INTO public.events VALUES ('dy2txp3ndhthz7', 3, 'cancelled', '2026-04-01T03:30:00.000Z', '{"player":null,"reason":"expired"}', '8d8999c104c858c78973feeab5fe39c44a22134d9f7b44d15ee425f00ab8fd20');
INSERT INTO public.events VALUES ('mnkp8v3468ygu8', 4, 'forfeited', '2026-04-01T03:30:00.000Z', '{"by":1,"cause":"idle","idle_seconds":2592000,"seat":0}', '2256c581503e52f1e95d44b9700f49ac5c72c65bbd9b8bbc836ff96b3737c8c5');
INSERT INTO public.events VALUES ('mnkp8v3468ygu8', 5, 'finished', '2026-04-01T03:30:00.000Z', '{"reason":"forfeit","secret":"9d97668ddee673c3f29e817c2ebdd40ae4c83319e4a805b1544dd1e173236a6d","winners":[1]}', 'e1c8cc215517773a0803c715fbc0dac08a40463df40d9c7e61dcda456de22f03');
INSERT INTO public.events VALUES ('2vqs9rhxmuppj2', 4, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"K","refills":[],"seat":0,"target":1}', '235035019df3f265a3ef2240e63bcc7410aa76062d34c759c878b44b5d74d41c');
INSERT INTO public.events VALUES ('2vqs9rhxmuppj2', 5, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"8","refills":[],"seat":1,"target":0}', '2f8c2bc1616d77736149f97e89127d3c96f0238c278113d777e11b459adfc0d2');
INSERT INTO public.events VALUES ('2vqs9rhxmuppj2', 7, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"9","refills":[],"seat":0,"target":1}', 'bda5f36b6352a7a3f18527fc9141556f06eb043a2d097d1b6b1c93296b6c5977');
INSERT INTO public.events VALUES ('skj9ejdgphf68x', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"e345e7ed6afe03b448a035704af6c9d4b0a7fe60dc0eea8f45523af20fa00881","host":"x3sptbdhmwytbc","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":null,"version":1}', 'f070bb4d995212e801f3124b375aea68e53f3709d3188741d9738f460ef90f5b');
INSERT INTO public.events VALUES ('2vqs9rhxmuppj2', 8, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"5","refills":[],"seat":1,"target":0}', 'b509f506f42f2f3d52e9eecf2aa5e734e643692f3f03b08f646127e91ecb2d7c');
INSERT INTO public.events VALUES ('2vqs9rhxmuppj2', 9, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":1,"next":0,"outcome":"caught","rank":"4","refills":[],"seat":0,"target":1}', '254efe0d6a8c290dcf684315ede708937a69414231ef61d30e9b207046fb6b7a');
INSERT INTO public.game_states VALUES ('veb52wacbvskwb', 19, NULL, NULL, '2026-03-02T00:30:00.000Z', '2026-03-02T03:30:00.000Z', 'finished', 'private', '2026-03-01T12:00:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":{"reason":"forfeit","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"x3sptbdhmwytbc"},{"player":"txer3tvckuf6tw"}],"turn_seconds":3600}', NULL);
INSERT INTO public.game_states VALUES ('fsau649bmh59dz', 5, 0, NULL, '2026-03-01T12:00:00.000Z', '2026-03-01T12:00:00.000Z', 'active', 'private', '2026-03-01T12:00:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":false,"book_size":4,"end":"stock_empty","hand_over":"one","hand_size":7,"lucky_fish_keeps_turn":false,"must_hold":false,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"x3sptbdhmwytbc"},{"player":"txer3tvckuf6tw"},{"player":"pnmmtysxjm7gu3"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('qkhhmxwf67jnar', 57, NULL, NULL, '2026-03-01T12:00:00.000Z', '2026-03-01T12:00:00.000Z', 'finished', 'private', '2026-03-01T12:00:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":null,"result":{"reason":"all_books","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"x3sptbdhmwytbc"},{"bot":{"name":"expert","settings":{}}},{"player":"txer3tvckuf6tw"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('2gnrbey8c38zhm', 7, 1, NULL, '2026-03-01T12:00:00.000Z', '2026-03-01T12:00:00.000Z', 'active', 'private', '2026-03-01T12:00:00.000Z', '{"capacity":2,"deal":"open","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"x3sptbdhmwytbc"},{"player":"txer3tvckuf6tw"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('dy2txp3ndhthz7', 3, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'cancelled', 'private', '2026-03-01T12:00:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":"qkhhmxwf67jnar","result":null,"rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"bot":{"name":"expert","settings":{}}},{"player":"x3sptbdhmwytbc"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('u9nnfjbb8nxszh', 5, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'cancelled', 'private', '2026-03-02T03:30:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"x3sptbdhmwytbc"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('mnkp8v3468ygu8', 5, NULL, NULL, '2026-03-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'finished', 'private', '2026-03-02T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":{"reason":"forfeit","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"x3sptbdhmwytbc"},{"player":"txer3tvckuf6tw"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('2vqs9rhxmuppj2', 9, 0, '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'active', 'public', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"x3sptbdhmwytbc"},{"player":"czhh4edth4mqxb"}],"turn_seconds":86400}', NULL);
INSERT INTO public.game_states VALUES ('skj9ejdgphf68x', 1, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'lobby', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"x3sptbdhmwytbc"}],"turn_seconds":null}', NULL);
INSERT INTO public.games VALUES ('qkhhmxwf67jnar', 'a55295210302cc3266f22e31db240b20262a141e92b0e68e9a9fb77fa16539d1', 'zxv38dkdhfeks4fyemt5uqer', '16101d1f4116a5a39a995c58a015d4ea9e851e7cf09fc047094e65c42dc0b86e', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('dy2txp3ndhthz7', '92f8b20e58294dc100689ae90562d0c9be5c808797c0f9f9104786b82a8bb46b', 'd4xb2wxt9gp2m9peyf4nsgya', 'b6aebd5c28b8f0f220cf31b011a54f79d9fccc00a337bfab1664ce380a5fea43', 'private', NULL, NULL, 'qkhhmxwf67jnar');
INSERT INTO public.games VALUES ('2gnrbey8c38zhm', 'f43a0d1b77682aac84756be795d873155d431a87f6942bf477f1142651c42eac', '9kwg7uv2zuja58ehhv2tt93j', 'e17e1b0d4a19a0fafe7b7dc057061bc2a7dbd2f04645eb87c00738eda449a3a6', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('fsau649bmh59dz', 'f982ff1ca8d4b6cbd6fc13fe7a6c224d234c60f236b207e50a2e189d6eb9a930', '36b4nc7qmpxqhvk3n4msw3vs', 'ed8e4c2e97402b93f2baf5d0ee8db1b589db1daefac025b69b36b4e60ec17433', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('veb52wacbvskwb', 'a1299ae6f303b28594d3d66521bd415f1b491cff1fa67e69d2b48a9ac9e0e60f', 'eke74pvjcbvguqxgjrrqyktp', 'edd8d28e9a0c1d86a75b94748d2e67127d40f6ee36d96b793a8bc5b36d5188ae', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('mnkp8v3468ygu8', '9d97668ddee673c3f29e817c2ebdd40ae4c83319e4a805b1544dd1e173236a6d', 'rh2avkgdp7te4jjac62e85a4', '07658878c005a579e342006804ace721383a85b2322d2099e21eb9a317bb6db5', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('u9nnfjbb8nxszh', '571b92861346a99487961851e086fd0903b49e41452c781e59814d9568a4acc2', 'ypmhua73fhbzz9rqwva963dj', 'b445fd96c0b46b594150aeef830a1696e2729ea36d29fbab2875b6b4c0f4ae38', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('2vqs9rhxmuppj2', 'e9e5e6708e2cacb16b2517922caf1b4c6c71eedab72ad80a60f7e5d3fde8f902', 'q4sfpayuz5pdcdxrrn5tyrbj', '67ff26bb5ce79a14d5be8156897d176943153d529c0d4557347c422e7e6995d1', 'public', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('skj9ejdgphf68x', 'cb14fd5fbf6d72bc79aac78767234db07b4f5a32e7b43545f1564299ad3fe1d1', '2zpxhhh42cfracc5efrezy7q', '1c6d81c0b39ba496f403b94a6f6ef5829a6ecba137f4a47778344e6a3bfe1a54', 'private', NULL, NULL, NULL);
INSERT INTO public.heartbeat VALUES (1, '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('x3sptbdhmwytbc', 'qkhhmxwf67jnar', 0);
INSERT INTO public.memberships VALUES ('txer3tvckuf6tw', 'qkhhmxwf67jnar', 2);
INSERT INTO public.memberships VALUES ('x3sptbdhmwytbc', '2gnrbey8c38zhm', 0);
INSERT INTO public.memberships VALUES ('txer3tvckuf6tw', '2gnrbey8c38zhm', 1);
INSERT INTO public.memberships VALUES ('x3sptbdhmwytbc', 'fsau649bmh59dz', 0);
INSERT INTO public.memberships VALUES ('txer3tvckuf6tw', 'fsau649bmh59dz', 1);
INSERT INTO public.memberships VALUES ('pnmmtysxjm7gu3', 'fsau649bmh59dz', 2);
INSERT INTO public.memberships VALUES ('x3sptbdhmwytbc', 'veb52wacbvskwb', 0);
INSERT INTO public.memberships VALUES ('txer3tvckuf6tw', 'veb52wacbvskwb', 1);
INSERT INTO public.memberships VALUES ('x3sptbdhmwytbc', 'dy2txp3ndhthz7', 1);
INSERT INTO public.memberships VALUES ('x3sptbdhmwytbc', 'u9nnfjbb8nxszh', 0);
INSERT INTO public.memberships VALUES ('x3sptbdhmwytbc', 'mnkp8v3468ygu8', 0);
INSERT INTO public.memberships VALUES ('txer3tvckuf6tw', 'mnkp8v3468ygu8', 1);
INSERT INTO public.memberships VALUES ('x3sptbdhmwytbc', '2vqs9rhxmuppj2', 0);
INSERT INTO public.memberships VALUES ('czhh4edth4mqxb', '2vqs9rhxmuppj2', 1);
INSERT INTO public.memberships VALUES ('x3sptbdhmwytbc', 'skj9ejdgphf68x', 0);
INSERT INTO public.outages VALUES ('2026-03-01T12:00:00.000Z', '2026-03-01T12:30:00.000Z', '2026-03-01T12:30:00.000Z');
INSERT INTO public.outbox VALUES ('gfu62f7ct6x3mx', 'czhh4edth4mqxb', '2vqs9rhxmuppj2', 3, 'game_started', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('chr6wwanbeftxg', 'czhh4edth4mqxb', '2vqs9rhxmuppj2', 4, 'your_turn', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('pf74yv43u8px37', 'czhh4edth4mqxb', '2vqs9rhxmuppj2', 4, 'deadline_near', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T21:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('73fjg7nc4q2kd2', 'czhh4edth4mqxb', '2vqs9rhxmuppj2', 7, 'your_turn', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('qu3evs25rr2mdq', 'czhh4edth4mqxb', '2vqs9rhxmuppj2', 7, 'deadline_near', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T21:30:00.000Z', 0);
INSERT INTO public.players VALUES ('x3sptbdhmwytbc', 'Ann', 'a458b92a50e8505be958ffb414d37eca1ac424db497eaa46115aa19b86b8a501', '2026-03-01T12:00:00.000Z');
INSERT INTO public.players VALUES ('txer3tvckuf6tw', 'Bob', '8866811b013715cf41c5c470f38062481c4b61b9a303d599c3f3fdd9713b1eb3', '2026-03-01T12:00:00.000Z');
INSERT INTO public.players VALUES ('czhh4edth4mqxb', 'Çy 魚', 'd17ffcd785fd9e1bd67d2f19696d2c332be430952b046f3f801af79028f63208', '2026-03-01T12:00:00.000Z');
INSERT INTO public.players VALUES ('pnmmtysxjm7gu3', NULL, NULL, '2026-03-01T12:00:00.000Z');
INSERT INTO public.refusals VALUES ('2gnrbey8c38zhm', 'txer3tvckuf6tw', 1, '2026-03-01T12:00:00.000Z', 7, 'unknown_target', 9, 'K');
INSERT INTO public.signing_keys VALUES (1, '95971a312974391e80157e171e7e6ad494f0f0cf361a361a946739dd5b87d86a', '2026-12-25T05:26:20.529Z');
INSERT INTO public.signing_keys VALUES (2, 'b192ead13af7884c2068f025d4fc55150bae53b3a132f5b3144c4569277f821a', '2026-12-25T05:26:21.586Z');
INSERT INTO public.tokens VALUES ('mpv4r53k2jpezs', 'a33a41f5d3937065fde96c23a6f29c178a11b4c2a708c8b6847efcdc7ff5c518', 'x3sptbdhmwytbc', '', '2026-03-01T12:00:00.000Z');
INSERT INTO public.tokens VALUES ('g45x6j7ub98bth', 'ef02409352c99e2a728a1e891bb941b53f86e15a2b866744caa50b1a793aa2cc', 'txer3tvckuf6tw', '', '2026-03-01T12:00:00.000Z');
INSERT INTO public.tokens VALUES ('tvn7h87pbzt9c8', '23029cf46be0e9cf8fcf01d6a29e006123ff655551a0e25f2df94c1713bce4f9', 'czhh4edth4mqxb', '', '2026-03-01T12:00:00.000Z');
INSERT INTO public.webhooks VALUES ('czhh4edth4mqxb', 'https://hooks.test/cy', 'standard', 'whsec_mVrbxbcRpAsa+GT9j6b5QHzu8q19LhOxnOdbzino2k0=', NULL);
SELECT pg_catalog.setval('public.signals_id_seq', 1, false);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.device_links
    ADD CONSTRAINT pk_device_links PRIMARY KEY (player_id);
ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT pk_disputes PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.game_states
    ADD CONSTRAINT pk_game_states PRIMARY KEY (game_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT pk_heartbeat PRIMARY KEY (id);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT pk_memberships PRIMARY KEY (player_id, game_id);
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT pk_outages PRIMARY KEY (began_at);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT pk_outbox PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.refusals
    ADD CONSTRAINT pk_refusals PRIMARY KEY (game_id, player_id, number);
ALTER TABLE ONLY public.signals
    ADD CONSTRAINT pk_signals PRIMARY KEY (id);
ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT pk_signing_keys PRIMARY KEY (number);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT pk_webhooks PRIMARY KEY (player_id);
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
CREATE INDEX ix_game_states_deadline ON public.game_states USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX ix_game_states_visibility_status_created_at_game_id ON public.game_states USING btree (visibility, status, created_at, game_id);
CREATE INDEX ix_memberships_game_id ON public.memberships USING btree (game_id);
CREATE INDEX ix_outages_ended_at ON public.outages USING btree (ended_at);
CREATE INDEX ix_outbox_due_at ON public.outbox USING btree (due_at);
CREATE INDEX ix_outbox_player_id ON public.outbox USING btree (player_id);
CREATE INDEX ix_tokens_player_id ON public.tokens USING btree (player_id);
CREATE TRIGGER events_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER games_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.games FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
ALTER TABLE ONLY public.device_links
    ADD CONSTRAINT fk_device_links_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT fk_disputes_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT fk_disputes_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.refusals
    ADD CONSTRAINT fk_refusals_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.refusals
    ADD CONSTRAINT fk_refusals_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT fk_webhooks_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
