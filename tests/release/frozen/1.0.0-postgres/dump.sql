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
INSERT INTO public.device_links VALUES ('2aexfrb6t4ffn3', '393368739ca9edad49e2c6294aa3204b43905372621d14dd31adf07396a37440', '2026-04-01T03:40:00.000Z');
INSERT INTO public.disputes VALUES ('m5jn57q8bz8sy9', 'hv26z9e3fn78fs', 4, 'rc2g43cs5bjrgc', 'That looks fishy', 'valid', '2026-03-01T12:00:00.000Z', 'All was in order', '2026-12-25T07:30:15.543Z');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 1, 'created', '2026-03-01T12:00:00.000Z', '{"commitment":"04367ef681c246e52bc47142d73703da9428366760b13ed09ecbe0e3c645b43d","host":"3fc92raxdnemfn","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', '818b4a462a09fbf2a4d565e11355dbd5e970fcc974031ab2c3032ef844e4c0dd');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 2, 'joined', '2026-03-01T12:00:00.000Z', '{"bot":{"name":"expert","settings":{}}}', '40b19a0495964cb0b89fd53d572b4706fa8d0e6c5afc077d7ff5196259018ba8');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 3, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e0","player":"rc2g43cs5bjrgc"}', 'bf9a44292c0f78d9f7208f24bdd7739ddbd947d78bc66dc7ff295b1bdc57cef1');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 4, 'started', '2026-03-01T12:00:00.000Z', '{"books":[{"rank":"9","seat":2},{"rank":"6","seat":2}],"next":0,"refills":[],"seats":[{"player":"3fc92raxdnemfn"},{"bot":{"name":"expert","settings":{}}},{"player":"rc2g43cs5bjrgc"}]}', '03dfe7ca924cc284cff697fcdb7ad2d35c3c501fc3f6452e635355e9b27c6837');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 5, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"A","by":"player","given":0,"next":0,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', 'a8355349406200bd56fadcb1f3b75df37a006a089d41f4fa4095901ef8b058cf');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 6, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"K","refills":[],"seat":0,"target":2}', 'a510ce921f4e84a40c7fe7aaa4d8fc89085680ab89a100abdce4280d92828109');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 7, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"K","by":"bot","given":1,"next":1,"outcome":"caught","rank":"K","refills":[],"seat":1,"target":0}', 'b760e3d00a102ccaa386e6645d81634010a048dac2edc7bcba08dcc50ace32fd');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 8, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"7","refills":[],"seat":1,"target":0}', 'ccd2507a3b05ae79d71e2f23253b7ae0e9fe7f40fba0f6c58883f31fe4ed5b10');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 9, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"T","refills":[],"seat":2,"target":0}', '6cc4990bc8a089455df2a3c455932bdc94b546607c43185823159291b48c6db9');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 10, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"J","by":"player","given":1,"next":0,"outcome":"caught","rank":"J","refills":[],"seat":0,"target":2}', '268d877a856fc1be7d7d01d4d7080e349f8c50c3f2da1bc2cc1703e9d8ccc40e');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 11, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', '7ab139f0cd12399c2851f785dc3c761eebf90809aff41eb1cd592a92a0a9aa48');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 12, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"T","by":"bot","given":1,"next":1,"outcome":"caught","rank":"T","refills":[],"seat":1,"target":2}', '9d62c93f77038b590b20f049fd029a8f5d3c5af3a2a5cc556c01e204ba1ab58e');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 13, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"8","refills":[],"seat":1,"target":0}', 'db5b969cf76d515f834a6e30e285fc7c6f4ac5ae5187a57d2373e5b49b7ad74f');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 14, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"K","refills":[],"seat":2,"target":1}', '9fb99096f7d3d265e7802769f0fdd5addab9d8a935e12f80826b826e6370d2d3');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 15, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"Q","by":"player","given":1,"next":0,"outcome":"caught","rank":"Q","refills":[],"seat":0,"target":1}', '93a9e820824c90390577e15953e018e3f800acb1467f38158589fb6db1e2f905');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 16, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"2","refills":[],"seat":0,"target":1}', '8daa91eaec1265a8198ad0d3fb4dd5eb9726a6cf97e709e5e72fbcfd9ca2b2ef');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 17, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"3","by":"bot","given":1,"next":1,"outcome":"caught","rank":"3","refills":[],"seat":1,"target":0}', '0ac5ee1685eed0448081d98be29b4dacc9d8f03fd3ecb2a60f319dc07930a9d0');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 18, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"7","by":"bot","given":1,"next":1,"outcome":"caught","rank":"7","refills":[],"seat":1,"target":0}', '868b4d0d743d8a3bb0776db9e07f39e19bcae5c6dfe7bcde9728645f815f8818');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 19, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"8","refills":[],"seat":1,"target":2}', '64d7f277e84aacfb97f30417c338d2f662afdf07e55f2fcbe0d430edc71d0be4');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 20, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"K","refills":[],"seat":2,"target":0}', '58a6563c2b3bedde6201563fac760186530d6331d6e9447347f20b663ed39741');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 21, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"4","by":"player","given":0,"next":0,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', '12751e1a8ecd25ad9d896222b7afb52940a9dd1becb81b6599f399a01799c84c');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 22, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', '6c8cd6ddc6f0685618f4b93df2bd965b6fe2f0c7d8b0bcc9b13eae7c975a1385');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 23, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"8","refills":[],"seat":1,"target":0}', 'bdc14332ab771a8006716f9f67ad53108dd783f2ac04c2195da69451d5fa232a');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 24, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"3","refills":[],"seat":2,"target":1}', 'f0b012b786711576818cfe5a5fa0bf4f4a73a4457cf14903b8b277ce396286cc');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 25, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"4","refills":[],"seat":0,"target":2}', '83deadd21cebbab451ff59e40245971c070a9afb050e77580591da32badfb85d');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 26, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"8","by":"bot","given":1,"next":1,"outcome":"caught","rank":"8","refills":[],"seat":1,"target":2}', 'd8abd274004289cfa41f2dbe8871cd4602eb991f18404df8cf6570c5da839ac5');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 27, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"7","by":"bot","given":0,"next":1,"outcome":"fished","rank":"J","refills":[],"seat":1,"target":0}', '47e54494081a2d0b7e63eea0bc2608e3268328992a958858ca93b83979a282b3');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 28, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"J","by":"bot","given":1,"next":1,"outcome":"caught","rank":"J","refills":[],"seat":1,"target":2}', '7f76ac094e3d2c914bba190eb3b8665c9f2c7083d22d359de478c6e349fdece9');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 29, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"6","by":"bot","given":1,"next":1,"outcome":"caught","rank":"6","refills":[],"seat":1,"target":0}', '368febca689db9469f0e8f190b9055d48aed2967c0d33e1bc94998ce9a38f13b');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 30, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"A","refills":[],"seat":1,"target":2}', '2bbc84237241640365d5bfb01a1db9709ad9f19e6dc9c199e14157c9b9eda2f2');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 31, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"5","by":"player","given":0,"next":2,"outcome":"fished","rank":"K","refills":[],"seat":2,"target":1}', 'b6ebfe5ef268c76162929c91d55db32120b4edf4b19e131b0c908386e1212b6e');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 32, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"K","refills":[],"seat":2,"target":0}', '06188b2e6718084f43c3df1ee8b1b0f3b05575686f1416c3bed85108a2af6e1a');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 33, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"4","refills":[],"seat":0,"target":1}', '2c31380e1b5284b698bdc90db9712ed57ec20f71680ad5caf8e8d879adbd04c7');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 34, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"A","by":"bot","given":1,"next":1,"outcome":"caught","rank":"A","refills":[],"seat":1,"target":0}', '18d78163d696b457fccd093055756b1fc3044ad21b679ec551cad6896a0c80be');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 35, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"T","refills":[],"seat":1,"target":0}', '99c418fac65cf7064caea5ec338266366bb347e2b702a68fc26011e49a005fae');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 37, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"3","by":"player","given":1,"next":2,"outcome":"caught","rank":"3","refills":[],"seat":2,"target":1}', 'd9288e52f8417c301a6f95acd09acac01c8586ac4a0b38407a29905935f9acdf');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 39, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"8","by":"player","given":1,"next":2,"outcome":"caught","rank":"8","refills":[{"books":[],"count":1,"seat":2}],"seat":2,"target":1}', '2fc9ebc4762ebab262359b6564c65fe585f8ff71bc9876a04487f16959817661');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 43, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"9","by":"player","given":1,"next":2,"outcome":"caught","rank":"9","refills":[],"seat":2,"target":0}', 'ffbd6cab0ee53a518940f213df9fb2695c9414802b64bedccff9e28d8eb00f14');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 49, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"4","by":"player","given":1,"next":2,"outcome":"caught","rank":"4","refills":[],"seat":2,"target":0}', '508e7dd85b54a275d12b175df6d587d350d4b60f436aa1ec939aa71d9f22c8a4');
INSERT INTO public.events VALUES ('hv26z9e3fn78fs', 2, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e0","player":"rc2g43cs5bjrgc"}', '011e7eeec6238c357b978c21e0fbe41863fa3a3fdc3f9ff5a5879626fb34ba99');
INSERT INTO public.events VALUES ('hv26z9e3fn78fs', 3, 'started', '2026-03-01T12:00:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"3fc92raxdnemfn"},{"player":"rc2g43cs5bjrgc"}]}', '7ad70ed08f218d4ca6177321b31fca80fac294fae25f80c17bdc517cf0d64049');
INSERT INTO public.events VALUES ('hv26z9e3fn78fs', 4, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"K","by":"player","given":1,"next":0,"outcome":"caught","rank":"K","refills":[],"seat":0,"target":1}', '85cdb675a3d53232ecbc9c1cea76b0f1bd05363199027f53f2117d3bf35d6f6c');
INSERT INTO public.events VALUES ('hv26z9e3fn78fs', 6, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":1,"target":0}', '1360735f4c5f863151539d3d108b75e40e468635224cea87d82addbad605db37');
INSERT INTO public.events VALUES ('vez9rjss2njty7', 1, 'created', '2026-03-01T12:00:00.000Z', '{"commitment":"1699f740122aefd9e038cf4fb31f3e5d1e2f797f95200b2341ea0e23b9cff7fe","host":"3fc92raxdnemfn","on_timeout":"auto_ask","rules":{"book_keeps_turn":false,"book_size":4,"end":"stock_empty","hand_over":"one","hand_size":7,"lucky_fish_keeps_turn":false,"must_hold":false,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', '84f8a6f62c76e121c6c6b564884147b9577002b37200b04e13f989e3be581591');
INSERT INTO public.events VALUES ('vez9rjss2njty7', 2, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e0","player":"rc2g43cs5bjrgc"}', '252191bf0e388de4e4f308be51969ae2508ba7d0ebe3a1380f093306102d6f8e');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 1, 'created', '2026-03-01T12:00:00.000Z', '{"commitment":"f0c4962371e168a76024a125ac68d157b555e866c300140340dd8a43bdf7eec5","host":"3fc92raxdnemfn","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":3600,"version":1}', '9ced73b875ace8bc81732ff5a920ad4ae2b722b637170b4b7131d6a2378d1ab4');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 4, 'extended', '2026-03-01T12:00:00.000Z', '{"by":1,"cause":"player","deadline":"2026-03-01T14:00:00.000Z"}', '1ef40e9d42baaf6e892dd0c5db9ca0c771ac28f7ec54eee9498d5b9b082b7458');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 5, 'extended', '2026-03-01T12:30:00.000Z', '{"cause":"downtime","deadline":"2026-03-01T14:30:00.000Z","until":"2026-03-01T12:30:00.000Z"}', '63f34c1a8fe39ca9ac3cf6ebc692f72a3265f26dcd94a60491160d39f7061128');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 6, 'timed_out', '2026-03-01T15:30:00.000Z', '{"seat":0}', '5454495b6d3ccc6615da524bd9680cc3df7068000cac31a4840aaa320bccf935');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 7, 'asked', '2026-03-01T15:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":1,"outcome":"fished","rank":"7","refills":[],"seat":0,"target":1}', '769de7bbc96b16436e47b3cc90bdbd18c18f79cd100be94f58dcab7639ccb3bf');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 8, 'timed_out', '2026-03-01T18:30:00.000Z', '{"seat":1}', '80b7e62bea3746d8d51215dbf450ad8a4c087c5cad2e5950bda0dc3aca09ff65');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 9, 'asked', '2026-03-01T18:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":0,"outcome":"fished","rank":"6","refills":[],"seat":1,"target":0}', '7ba0e2872fdbf996b8e2462dd64f8db8824d5b6589c0731d434843cc5b4faeb1');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 14, 'timed_out', '2026-03-02T03:30:00.000Z', '{"seat":0}', 'a4dce755a1640f1e9901da02980ec90f1b2eb2307a554f08214053369de65fa0');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 15, 'forfeited', '2026-03-02T03:30:00.000Z', '{"cause":"timeout","seat":0}', 'f52b06433011b923dca58cc2828166641f7975ce7ae29ec52f784a8dcf017ebf');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 16, 'finished', '2026-03-02T03:30:00.000Z', '{"reason":"forfeit","secret":"ff7cac50d7d9c65c178d034856f4f54843b34212409f1fd0922fb9c7ba40bd0b","winners":[1]}', '5aceb41981968cef53a3a6e035fc936cd057d4dc75ccc0efe5a53f416a37ab8e');
INSERT INTO public.events VALUES ('fehmv3287rrfjz', 1, 'created', '2026-03-02T03:30:00.000Z', '{"commitment":"69eccc1e6d2bae9e901444eabab3d7902744ed92b77791e9e4ab5f528fc46077","host":"3fc92raxdnemfn","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', 'b6f56a0ca10cde45158ef85a4706646196d5eb512e56ef28da94156499cb4edd');
INSERT INTO public.events VALUES ('fehmv3287rrfjz', 3, 'cut', '2026-03-02T03:30:00.000Z', '{"entropy":"snip","player":"3fc92raxdnemfn"}', '1ea629bfbd37808ea20063e7f1485a7b7de38a672d5e4565663ac52866c90363');
INSERT INTO public.events VALUES ('fehmv3287rrfjz', 5, 'cancelled', '2026-04-01T03:30:00.000Z', '{"player":null,"reason":"expired"}', '716e199b2fe77acc71882f2e6b62312f658ab6640bc775304adfb1ed6701bc9b');
INSERT INTO public.events VALUES ('pjt9medg8ybqcf', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"7bd9d849c74c05763f2915f7e8d977851daa3272e49616e202e77cf3821a8f99","host":"3fc92raxdnemfn","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":86400,"version":1}', '6241342efb95d11b89726c79ba8818c5c5f335b73a414fcf210c0b6a6e55ba94');
INSERT INTO public.events VALUES ('pjt9medg8ybqcf', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"2aexfrb6t4ffn3"}', 'ca4547b8a25dac105031f4291b3b19e78b33987528e3f1c5ebd85d5c1a23f7d9');
INSERT INTO public.events VALUES ('pjt9medg8ybqcf', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"3fc92raxdnemfn"},{"player":"2aexfrb6t4ffn3"}]}', '8b26b7160eda3f0a2c8386b22979104873eae99e085d8cb5446abddf03372243');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 36, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"2","by":"player","given":0,"next":2,"outcome":"lucky_fish","rank":"2","refills":[],"seat":2,"target":1}', 'db956f6107600c3b10554e8a7ecbdda6dbabdbefb4af7bfe2a7afc424fa0561a');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 38, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"K","by":"player","given":1,"next":2,"outcome":"caught","rank":"K","refills":[{"books":[],"count":1,"seat":2}],"seat":2,"target":0}', '02e57655a01a374517ff1683707fb8782195af1d9a5673803788b6a85826f9a7');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 40, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":2,"target":0}', '71d7277f378cbc6f6aaa4550ee0ea2c323eea5f274e8f6dae2c362908c4d0120');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 41, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":2}', '329650312a819a98cef768470168cb986b83ed5fa95faecb7c294bd44cbbd9f2');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 42, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"T","refills":[],"seat":1,"target":2}', '9a3d9a0341c96b91c9a898246f684851dd424fcdaafa37745607aebfd810fea0');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 44, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"Q","refills":[],"seat":2,"target":0}', 'b05daf410b92e8f3e96b9087658fce243da04472c26000fbcfb3da8f37c69d43');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 45, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":2}', '9a34e9360d70c2e424a5cfd0a3a2fc0119bcb1ec10438011fa71ba27cf77fee2');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 46, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"2","by":"bot","given":1,"next":1,"outcome":"caught","rank":"2","refills":[],"seat":1,"target":0}', 'ebaa92fdcde355612fd946957831479adf9e14ba15a36ae6cc2aa877bc2ecc45');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 47, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"T","by":"bot","given":0,"next":1,"outcome":"lucky_fish","rank":"T","refills":[{"books":[],"count":1,"seat":1}],"seat":1,"target":2}', 'e362329f62eaa57b9422729ff93d81d606d38663a76514f5347d054df29c4943');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 48, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"5","by":"bot","given":1,"next":2,"outcome":"caught","rank":"5","refills":[],"seat":1,"target":0}', '02f829b0ac371ef43756074eb157abc778e82c1d0e153dbfc8ff1b81c25505e4');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 50, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"Q","by":"player","given":1,"next":null,"outcome":"caught","rank":"Q","refills":[],"seat":2,"target":0}', '76bbd2e0d9ae78c0828c7dd75df7e30e87f710ee9b9a568579549e1a2a630390');
INSERT INTO public.events VALUES ('rtpc6nfbnhycmq', 51, 'finished', '2026-03-01T12:00:00.000Z', '{"reason":"all_books","secret":"c9b0d7a7d9451315decd0218157e142e71f40d25feb86e89bafda77ec777c977","winners":[1]}', '3180be31445128d95b10af90d8f7706611b01f31d4c81cd22698ae02ee2c4fda');
INSERT INTO public.events VALUES ('hv26z9e3fn78fs', 1, 'created', '2026-03-01T12:00:00.000Z', '{"commitment":"895eefef7a6c062fae5777e0e309719bec430038388e0031876a303c5cc07a16","deck":["KD","KC","KH","2C","KS","9C","7C","3D","5C","3H","2S","JS","4D","QS","7H","2D"],"host":"3fc92raxdnemfn","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":null,"version":1}', 'bbec02b329484aea1096d9d35e61410332644f2947fb9531e71c9d409844f32a');
INSERT INTO public.events VALUES ('hv26z9e3fn78fs', 5, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', 'dd8d1a1b48c74bb604a073dc2a87ede0ce4460b3d0b4c532645b7f0ee9c035cd');
INSERT INTO public.events VALUES ('hv26z9e3fn78fs', 7, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"stock_empty","rank":"7","refills":[],"seat":0,"target":1}', '7367d1634f911046051fa431770a76c6d3b41d1e3b2fec6a88a543feeeede794');
INSERT INTO public.events VALUES ('vez9rjss2njty7', 3, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e1","player":"g884ufy9xs5rba"}', '1321b4afac093218be88c9da1998af353ed50a7b591eef8197cef7c51ce544a6');
INSERT INTO public.events VALUES ('vez9rjss2njty7', 4, 'started', '2026-03-01T12:00:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"3fc92raxdnemfn"},{"player":"rc2g43cs5bjrgc"},{"player":"g884ufy9xs5rba"}]}', 'bfee8f5ec84a984396e3c573e8a7e9ddb0135fe8ae9de236ab9a543d6b56380b');
INSERT INTO public.events VALUES ('vez9rjss2njty7', 5, 'forfeited', '2026-03-01T12:00:00.000Z', '{"cause":"resigned","seat":2}', 'a6c42c33a78046696ab3d5f2d563f79ce2ef752710969c3f0de6093a2fbb98d0');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 2, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e0","player":"rc2g43cs5bjrgc"}', '2eedc79455d1c904da139091309bbab06474867b615daf4483828cc415b0bdd4');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 3, 'started', '2026-03-01T12:00:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"3fc92raxdnemfn"},{"player":"rc2g43cs5bjrgc"}]}', '9d59c3ee9ef7ec89c7fb2247b729b803e99633c3d594ac5b66ebc9096785eb87');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 10, 'timed_out', '2026-03-01T21:30:00.000Z', '{"seat":0}', '5ccb1d3d4bf20854973d041a381333db6c817ce9d6f302ed53f35fc248b23900');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 11, 'asked', '2026-03-01T21:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":1,"outcome":"fished","rank":"2","refills":[],"seat":0,"target":1}', '61376c2b5a0ece7403d434c0be26f5e2a80a165e4e2a6aa3c7b44c41922fe381');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 12, 'timed_out', '2026-03-02T00:30:00.000Z', '{"seat":1}', '6e6393baa99e543892d2e924e93c2211520fd4fcd7849d5818259b04984ac759');
INSERT INTO public.events VALUES ('4skresqtq4dskw', 13, 'asked', '2026-03-02T00:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":0,"outcome":"fished","rank":"K","refills":[],"seat":1,"target":0}', '7aa6622e7d91b39a330b7e21744da80b57c386822c3d3f820a8f9192be6129a3');
INSERT INTO public.events VALUES ('zvpgnkdyrh97hy', 1, 'created', '2026-03-02T03:30:00.000Z', '{"commitment":"3aeac35830b9343dee6d0f2b5d2c237c673a68647251f2b5aa14b1e52190b8b6","host":"3fc92raxdnemfn","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":null,"version":1}', '744c8f39d0085100201991449aad087d65ea1e8690ee2d9bfaad36aef414c7eb');
INSERT INTO public.events VALUES ('zvpgnkdyrh97hy', 2, 'joined', '2026-03-02T03:30:00.000Z', '{"entropy":"e0","player":"rc2g43cs5bjrgc"}', 'de56e66498a1226aea81f6e63fc931084431abcbfa33af95f82d35a8b2761c07');
INSERT INTO public.events VALUES ('zvpgnkdyrh97hy', 3, 'started', '2026-03-02T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"3fc92raxdnemfn"},{"player":"rc2g43cs5bjrgc"}]}', '2090c6d43e62bca0e2498a3f62a41c1eeb3eb0f70ed98bf500e83f7e50e7c750');
INSERT INTO public.events VALUES ('fehmv3287rrfjz', 2, 'joined', '2026-03-02T03:30:00.000Z', '{"entropy":"e0","player":"2aexfrb6t4ffn3"}', 'a56b02f5e340351c2e60ed8a3b8d0e537632cb163fc78263f2efa02c8271ea7e');
INSERT INTO public.events VALUES ('fehmv3287rrfjz', 4, 'left', '2026-03-02T03:30:00.000Z', '{"player":"2aexfrb6t4ffn3","seat":1}', '10913090f591072c299428d0e9e10f4d03c39052d5893e9f01e3b5d27b0c5b0d');
INSERT INTO public.events VALUES ('zvpgnkdyrh97hy', 4, 'forfeited', '2026-04-01T03:30:00.000Z', '{"by":1,"cause":"idle","idle_seconds":2592000,"seat":0}', 'ebbcba41323ab3ef5b962d96c9dc1e74c4f057ce83d64bf5188f4953c6f74a42');
INSERT INTO public.events VALUES ('zvpgnkdyrh97hy', 5, 'finished', '2026-04-01T03:30:00.000Z', '{"reason":"forfeit","secret":"2b21e316a1e0b8eb12188d36a24560bfc28667710d77486010b1cc90b4e7172c","winners":[1]}', '53cdfbed2b76c61e97a2f3c14e086cf74421b63e6dbb406574a2fd2ec97dea06');
INSERT INTO public.events VALUES ('pjt9medg8ybqcf', 4, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"6","refills":[],"seat":0,"target":1}', 'b0cc1bd8592c8e93e49aa81f27045e12308cee79ef508de9211e9d0516dbb96c');
INSERT INTO public.events VALUES ('pjt9medg8ybqcf', 6, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"K","refills":[],"seat":1,"target":0}', '36de19012c4a2bc03157ff076deabbf28c09a577e412a2027e28e20ebeae8a09');
INSERT INTO public.events VALUES ('pjt9medg8ybqcf', 7, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', '0b6056a6cdb22b26d69967cb7659eadc3d801b302f7e00f3250ef16fb207da19');
INSERT INTO public.events VALUES ('pjt9medg8ybqcf', 9, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"8","refills":[],"seat":1,"target":0}', '5a4944fd5d97197746a9178a8fa6b92043cb9433548d01cb293ff50afda67f7a');
INSERT INTO public.events VALUES ('pjt9medg8ybqcf', 5, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":1,"next":1,"outcome":"caught","rank":"8","refills":[],"seat":1,"target":0}', '167333d50e13bcf02e886524f5104e4667872960ac9218b4be58ece489774d3f');
INSERT INTO public.events VALUES ('pjt9medg8ybqcf', 8, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":1,"next":1,"outcome":"caught","rank":"7","refills":[],"seat":1,"target":0}', 'a0c35daa2e317c2a92566340d85a3ad1015f7b6b0cb8bb722dde954bd70f0c86');
INSERT INTO public.events VALUES ('8kkvgn73xqvvcj', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"08df50e81d11d0b3ce2048e579f861a792f5f816fba751fa3aec7aa8ffa6fa7e","host":"3fc92raxdnemfn","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":null,"version":1}', 'cc413a8e66bcce8da837efb3978642b3a09c673597db309fa73d00f291b17be9');
INSERT INTO public.events VALUES ('9kkf6mk7z2c2pm', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"273310e3f413c20e919f2bbf92699c41164f1c13da69605abb3a5757bdca68b1","host":"3fc92raxdnemfn","on_timeout":"auto_ask","order":[{"bot":{"name":"expert","settings":{}}},{"player":"rc2g43cs5bjrgc"},{"player":"3fc92raxdnemfn"}],"rematch_of":"rtpc6nfbnhycmq","rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', '0d33ff616286dc4eea9840b1c86c6517eab45f2000445205dcd6ae66c2987386');
INSERT INTO public.events VALUES ('9kkf6mk7z2c2pm', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"bot":{"name":"expert","settings":{}}}', '5ead6fbe032815a15f4d4d1d98466d18d2f218f199f75af51cda6aaf406279e5');
INSERT INTO public.game_states VALUES ('vez9rjss2njty7', 5, 0, NULL, '2026-03-01T12:00:00.000Z', '2026-03-01T12:00:00.000Z', 'active', 'private', '2026-03-01T12:00:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":false,"book_size":4,"end":"stock_empty","hand_over":"one","hand_size":7,"lucky_fish_keeps_turn":false,"must_hold":false,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"3fc92raxdnemfn"},{"forfeited":null,"player":"rc2g43cs5bjrgc"},{"forfeited":"resigned","player":"g884ufy9xs5rba"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('rtpc6nfbnhycmq', 51, NULL, NULL, '2026-03-01T12:00:00.000Z', '2026-03-01T12:00:00.000Z', 'finished', 'private', '2026-03-01T12:00:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":null,"result":{"reason":"all_books","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"3fc92raxdnemfn"},{"bot":{"name":"expert","settings":{}},"forfeited":null},{"forfeited":null,"player":"rc2g43cs5bjrgc"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('hv26z9e3fn78fs', 7, 1, NULL, '2026-03-01T12:00:00.000Z', '2026-03-01T12:00:00.000Z', 'active', 'private', '2026-03-01T12:00:00.000Z', '{"capacity":2,"deal":"open","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"3fc92raxdnemfn"},{"forfeited":null,"player":"rc2g43cs5bjrgc"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('4skresqtq4dskw', 16, NULL, NULL, '2026-03-02T00:30:00.000Z', '2026-03-02T03:30:00.000Z', 'finished', 'private', '2026-03-01T12:00:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":{"reason":"forfeit","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":"timeout","player":"3fc92raxdnemfn"},{"forfeited":null,"player":"rc2g43cs5bjrgc"}],"turn_seconds":3600}', NULL);
INSERT INTO public.game_states VALUES ('fehmv3287rrfjz', 5, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'cancelled', 'private', '2026-03-02T03:30:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"3fc92raxdnemfn"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('zvpgnkdyrh97hy', 5, NULL, NULL, '2026-03-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'finished', 'private', '2026-03-02T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":{"reason":"forfeit","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":"idle","player":"3fc92raxdnemfn"},{"forfeited":null,"player":"rc2g43cs5bjrgc"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('pjt9medg8ybqcf', 9, 0, '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'active', 'public', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"3fc92raxdnemfn"},{"forfeited":null,"player":"2aexfrb6t4ffn3"}],"turn_seconds":86400}', NULL);
INSERT INTO public.game_states VALUES ('8kkvgn73xqvvcj', 1, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'lobby', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"forfeited":null,"player":"3fc92raxdnemfn"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('9kkf6mk7z2c2pm', 2, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'lobby', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":"rtpc6nfbnhycmq","result":null,"rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"bot":{"name":"expert","settings":{}},"forfeited":null},{"forfeited":null,"player":"3fc92raxdnemfn"}],"turn_seconds":null}', NULL);
INSERT INTO public.games VALUES ('rtpc6nfbnhycmq', 'c9b0d7a7d9451315decd0218157e142e71f40d25feb86e89bafda77ec777c977', 'bchgp6r9nr72e6jq3j743gdg', 'bb133bc52a20103bfb4b93b860bb61e6b29c0cab069da5adb6484a65b7d43157', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('hv26z9e3fn78fs', '2bcb05b4947657de3671f54a09592ef5142e9c41b2ce8a46fca44c8756087c79', 'sghfpeesfkvyzqbxdqwbtctp', '29554b29ff25f9f8def41420871c1f5146061006f44a488a805aedb59f5f5387', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('vez9rjss2njty7', 'fa584b2b302ca368b2ea28c2bc72e7fe6c787a4418606214d24c80b383cba5da', '6vnz9a3d2ma5d5pjtvzkvnjs', '90cafb0151cfe4f8ce7158d6af5c70166ce5c828cd6b3533330ca2766e686fe4', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('4skresqtq4dskw', 'ff7cac50d7d9c65c178d034856f4f54843b34212409f1fd0922fb9c7ba40bd0b', 's3huj5fayb946gwbrnqvbhty', '2f77d1e5db1b4bdcddc0e908b2c79376ca4799c24ff198e2fe4ca75a841d860d', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('zvpgnkdyrh97hy', '2b21e316a1e0b8eb12188d36a24560bfc28667710d77486010b1cc90b4e7172c', 'r6nttnpp53fgtmb9bk5uwedx', '9f86fadf81faf908fd9b106f452eea6366a3a51df8bc1d61cea8834d16e8328c', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('fehmv3287rrfjz', '8a227276aba204af6afd62ee8d4ecf2502cf0d4f3e4f8ae5d87152d608d006ac', 'wgvzvh8e2n7gfba98up3npx3', 'b7567930403b59082f46dd2fb6b01b67da58a697ead5c86c24401bcccd465665', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('pjt9medg8ybqcf', 'de0bdf6b90e63c03acfb7bc51378e774fc48217dd628fb090b8fa029e0db8b15', '3c9dpdduksbdxpc9wc8g7z3p', '4773e3f38e0eb38ba867add11f9fde71ee287f7a342849019f46ef611f479c19', 'public', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('8kkvgn73xqvvcj', 'a2df31c7079385515e51d6bd7a0a5b93e9e70f37272de2ece32fbf9320a303d4', '9vm3xzvg3q8xbfgrdupzd8uq', '283ef7f90188c664d6b0c69e7de2ea72af76632ce830825d4e7a1ca50c957d26', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('9kkf6mk7z2c2pm', 'ef8194242a30ae197bedab8c4caabf6b0fd154dffe5e90a92b6457c452a4215a', 'hywg489htuyg74n7q2d8cdd7', 'e2e1b65de3fe8465c142991d1044bf12e404a6ce0b04e2e68c023d0131fbf160', 'private', NULL, NULL, 'rtpc6nfbnhycmq');
INSERT INTO public.heartbeat VALUES (1, '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('3fc92raxdnemfn', 'rtpc6nfbnhycmq', 0);
INSERT INTO public.memberships VALUES ('rc2g43cs5bjrgc', 'rtpc6nfbnhycmq', 2);
INSERT INTO public.memberships VALUES ('3fc92raxdnemfn', 'hv26z9e3fn78fs', 0);
INSERT INTO public.memberships VALUES ('rc2g43cs5bjrgc', 'hv26z9e3fn78fs', 1);
INSERT INTO public.memberships VALUES ('3fc92raxdnemfn', 'vez9rjss2njty7', 0);
INSERT INTO public.memberships VALUES ('rc2g43cs5bjrgc', 'vez9rjss2njty7', 1);
INSERT INTO public.memberships VALUES ('g884ufy9xs5rba', 'vez9rjss2njty7', 2);
INSERT INTO public.memberships VALUES ('3fc92raxdnemfn', '4skresqtq4dskw', 0);
INSERT INTO public.memberships VALUES ('rc2g43cs5bjrgc', '4skresqtq4dskw', 1);
INSERT INTO public.memberships VALUES ('3fc92raxdnemfn', 'fehmv3287rrfjz', 0);
INSERT INTO public.memberships VALUES ('3fc92raxdnemfn', 'zvpgnkdyrh97hy', 0);
INSERT INTO public.memberships VALUES ('rc2g43cs5bjrgc', 'zvpgnkdyrh97hy', 1);
INSERT INTO public.memberships VALUES ('3fc92raxdnemfn', 'pjt9medg8ybqcf', 0);
INSERT INTO public.memberships VALUES ('2aexfrb6t4ffn3', 'pjt9medg8ybqcf', 1);
INSERT INTO public.memberships VALUES ('3fc92raxdnemfn', '8kkvgn73xqvvcj', 0);
INSERT INTO public.memberships VALUES ('3fc92raxdnemfn', '9kkf6mk7z2c2pm', 1);
INSERT INTO public.memberships VALUES ('rc2g43cs5bjrgc', '9kkf6mk7z2c2pm', NULL);
INSERT INTO public.outages VALUES ('2026-03-01T12:00:00.000Z', '2026-03-01T12:30:00.000Z', '2026-03-01T12:30:00.000Z');
INSERT INTO public.outbox VALUES ('43gwdcdbyxhx6c', '2aexfrb6t4ffn3', 'pjt9medg8ybqcf', 3, 'game_started', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('u579fuh74z8ded', '2aexfrb6t4ffn3', 'pjt9medg8ybqcf', 4, 'your_turn', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('57ewfpwqryzjxg', '2aexfrb6t4ffn3', 'pjt9medg8ybqcf', 4, 'deadline_near', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T21:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('4hf8t9xt9njmnu', '2aexfrb6t4ffn3', 'pjt9medg8ybqcf', 5, 'deadline_near', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T21:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('xmxngp2w4ketkq', '2aexfrb6t4ffn3', 'pjt9medg8ybqcf', 7, 'your_turn', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('wduzag7fvuu3ww', '2aexfrb6t4ffn3', 'pjt9medg8ybqcf', 7, 'deadline_near', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T21:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('hffnbjktsgve2v', '2aexfrb6t4ffn3', 'pjt9medg8ybqcf', 8, 'deadline_near', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T21:30:00.000Z', 0);
INSERT INTO public.players VALUES ('3fc92raxdnemfn', 'Ann', 'f4965c9463f057dfd465863492f7f9740ffee4aca4d2dc4b7d274b23a615caf0', '2026-03-01T12:00:00.000Z');
INSERT INTO public.players VALUES ('rc2g43cs5bjrgc', 'Bob', '1114a746baa8624c09dbff920c5748beb50914bf73445825eac08cc7b6fc0b1a', '2026-03-01T12:00:00.000Z');
INSERT INTO public.players VALUES ('2aexfrb6t4ffn3', 'Çy 魚', 'ece33a424d2d7f20ab4d56abd6e67f7a08f07b378ca8eccb64d3a8e4ad6d4856', '2026-03-01T12:00:00.000Z');
INSERT INTO public.players VALUES ('g884ufy9xs5rba', NULL, NULL, '2026-03-01T12:00:00.000Z');
INSERT INTO public.refusals VALUES ('hv26z9e3fn78fs', 'rc2g43cs5bjrgc', 1, '2026-03-01T12:00:00.000Z', 7, 'unknown_target', 9, 'K');
INSERT INTO public.signing_keys VALUES (1, '936d9a8035d77ce64269854b49f458d6830cafe07ac3a832e50541e7dff729f2', '2026-12-25T07:30:15.127Z');
INSERT INTO public.signing_keys VALUES (2, 'a70665c6d237fa8ca5ff6f6e516d3e1f1dae2aa8a2fb611386e2b7fb15196d7a', '2026-12-25T07:30:15.895Z');
INSERT INTO public.tokens VALUES ('xxdmp6asknvn9z', '2bff2769973e04a27e9668f748dc6d754620cfe57798cc20d40e430634618e4d', '3fc92raxdnemfn', '', '2026-03-01T12:00:00.000Z');
INSERT INTO public.tokens VALUES ('adwr48w6csgcqj', '0215eb39f5f789fe97ac640e28f5faa6053b22d1b896842d2ace6b8b2fd18463', 'rc2g43cs5bjrgc', '', '2026-03-01T12:00:00.000Z');
INSERT INTO public.tokens VALUES ('2b6vahqxaea2k3', 'a29026040170ae967fdfd4f098987e4292b0edd95f2455b0ad68dcf57656a052', '2aexfrb6t4ffn3', '', '2026-03-01T12:00:00.000Z');
INSERT INTO public.webhooks VALUES ('2aexfrb6t4ffn3', 'https://hooks.test/cy', 'standard', 'whsec_CDNOFGTB5Ngm4FmUStKMIbd/AyXnzOv0djZ+d6Fe6gg=', NULL);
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
