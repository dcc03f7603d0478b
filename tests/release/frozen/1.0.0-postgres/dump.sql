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
INSERT INTO public.device_links VALUES ('452zgubyuatr8z', 'b96b47d39e0f41f4ccda66fdd627aa0de0c858b6ad706d5488219a9045c36296', '2026-04-01T03:40:00.000Z');
INSERT INTO public.disputes VALUES ('egcmv45dt8tpff', 'ehn9ntpp272n7s', 4, 'nw2m82bentsv9f', 'That looks fishy', 'valid', '2026-03-01T12:00:00.000Z', 'All was in order', '2026-12-25T05:39:48.382Z');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 1, 'created', '2026-03-01T12:00:00.000Z', '{"commitment":"a10bfb0c480dda0ffe699030e9f02f5ff6861a6f066ae23d0843c48cda390aef","host":"kwhcs3hntppd5z","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', '894da102f2c064801ab5721d6429ea50b339a87b9b73f084bebb7857d95af0cf');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 2, 'joined', '2026-03-01T12:00:00.000Z', '{"bot":{"name":"expert","settings":{}}}', '8687ed486c69bb46e56888f6388074bae16a74d96c5a1949174a3dd80a71b739');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 3, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e0","player":"nw2m82bentsv9f"}', '452a519b831effcd3b0c2823ede824487a4fc36998b0465e79d4507013a1ebc4');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 4, 'started', '2026-03-01T12:00:00.000Z', '{"books":[{"rank":"4","seat":0},{"rank":"2","seat":1},{"rank":"Q","seat":1},{"rank":"T","seat":0},{"rank":"A","seat":2}],"next":0,"refills":[],"seats":[{"player":"kwhcs3hntppd5z"},{"bot":{"name":"expert","settings":{}}},{"player":"nw2m82bentsv9f"}]}', 'e6599b91dc39c922c5a79d8c8266da6c62920995361df165db7b04acdb8c9e6c');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 5, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', '0c357cf687199abcb790f03dbd10f980bac473270e18bf14cc5826f965780211');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 6, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"9","refills":[],"seat":1,"target":2}', '960007cc8c850a8bf42b2bb4f717376b7d3fc5d3ba748ab098b346b352e3da67');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 7, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"7","by":"player","given":0,"next":2,"outcome":"fished","rank":"J","refills":[],"seat":2,"target":0}', 'ba97298889eaf6ee0528a4855373357b0596c26f7304076abb2844a259e34e1c');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 8, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"8","by":"player","given":1,"next":2,"outcome":"caught","rank":"8","refills":[],"seat":2,"target":1}', '213a80f4b230562de7a99e30b11fc8039c69ec680d5b5f6e3e05c71dadda6f00');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 9, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"J","refills":[],"seat":2,"target":0}', '5d78540d573f2bdc7bfff30adcd67e8d8836d14e503707b4b9ae2c88598ad74f');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 10, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":2}', '2ffef62c628c48ae4780dc998a88e1ef9cf25f79cc2cc09d390ce14fbc26d2e9');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 11, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"J","by":"bot","given":1,"next":1,"outcome":"caught","rank":"J","refills":[],"seat":1,"target":2}', '42b2a81a823aba9998c6071add314ee468f639da0686f65877961da8f0621ca4');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 12, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"9","by":"bot","given":1,"next":1,"outcome":"caught","rank":"9","refills":[],"seat":1,"target":0}', '4e9796bf995521fc387d5b108fee3dab99c1db834b21bf087cc9a4db2095e11c');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 13, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"3","by":"bot","given":0,"next":1,"outcome":"lucky_fish","rank":"3","refills":[{"books":[],"count":1,"seat":1}],"seat":1,"target":2}', '0cdb4a634b9f134457695b132a2815b14431ccb2de34bca9b3c8c07cd8fc9a61');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 14, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"5","by":"bot","given":1,"next":1,"outcome":"caught","rank":"5","refills":[{"books":[],"count":1,"seat":1}],"seat":1,"target":0}', '001bfa4d81081851da6c23acbc840c717844c3aaaa6cb9aa0f0138d15f60c12f');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 15, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"7","refills":[],"seat":1,"target":0}', '508988f071e5b07ad6fc564144cea31de53abc3d7d268f6fa94d29354a1d79d3');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 16, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"2","refills":[],"seat":2,"target":0}', '9b90b697584764c285e5ce35852d005bbab505670dccd986bf85816e27567c07');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 17, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"4","by":"player","given":1,"next":0,"outcome":"caught","rank":"4","refills":[],"seat":0,"target":2}', 'c836c6319d244c55af7a1fab34756912aca91d9782b9bb9b0af0b16a04a796c8');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 18, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"8","refills":[],"seat":0,"target":2}', 'e693418353fd4b8e27f1832e1147a23c12029f9d0f21d44b0d070e35d15bcb14');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 19, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"7","refills":[],"seat":1,"target":2}', '81e8727aa10dc71233d403946d03b0cb62001a03687179087f85b0b13b1ec9db');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 20, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"2","by":"player","given":0,"next":2,"outcome":"fished","rank":"K","refills":[],"seat":2,"target":0}', 'a8e4e3d3514f22c2e3963d457f17a313c015e6eaf2495117c47d36b8cc91a4db');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 21, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"T","by":"player","given":0,"next":2,"outcome":"fished","rank":"K","refills":[],"seat":2,"target":0}', '74ba0e72830b5bd103f77f5ce6fa2699ba76396dd632c9b328638f40e7497b90');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 22, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"K","refills":[],"seat":2,"target":0}', 'd034907ae29e3c98be84545332b94f09c902958a260ac1570bd6c7e7bf071f3d');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 23, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"3","refills":[],"seat":0,"target":1}', '6855d299ea7f0a584ce3d60ed17096643a84c1ecf5de23ae6d07545e8e0a9ce4');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 24, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"7","refills":[],"seat":1,"target":0}', '777b9675c87a33751ae83bb8382666605f963c838a1b4d07b124b7e934253097');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 25, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"6","refills":[],"seat":2,"target":1}', 'ebd99e265c63e6c989ba92e9ae433ee8cdbf01367a6283d554dc2c513a2856dd');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 26, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"8","by":"player","given":0,"next":0,"outcome":"fished","rank":"3","refills":[],"seat":0,"target":2}', 'bbcea8723e6fd6b9c48ee6ccac527b58a78d2f539d8b4bd36644debc2a040a30');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 27, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"K","refills":[],"seat":0,"target":1}', 'cc98708283c0b75ae6168e0b887562d5d38c2d87e11455a6296383d23f4efb12');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 28, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"7","refills":[],"seat":1,"target":2}', '4f9efd759b61803007252b3e70f8facc909570961ee3e458eb1bbe064cddd760');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 29, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"K","by":"player","given":1,"next":2,"outcome":"caught","rank":"K","refills":[],"seat":2,"target":0}', '029cba063eae7e899b38ed9cddf4bc2667a4668707ca4c10744581b4f8a2c63f');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 30, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":2,"target":0}', '7d514c4392dddd9b961f56559e981007a06f6febadcde0def0e6231d06fd5428');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 31, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"J","refills":[],"seat":0,"target":2}', '7db7b3e0314213d4d78dd0934feabb9660760b15928110fbb571b62f32656514');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 32, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"J","by":"bot","given":1,"next":1,"outcome":"caught","rank":"J","refills":[],"seat":1,"target":0}', 'cb8f90ab0eed26d91c1fbda66a4f2f27e32b7972ead204b51d0cb869c17a55e3');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 33, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"6","by":"bot","given":1,"next":1,"outcome":"caught","rank":"6","refills":[],"seat":1,"target":2}', 'fce11f1979abd8ad32dc289e7e21361da54da6c1ab49da53f1311e6aa41e9e77');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 34, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"7","refills":[],"seat":1,"target":0}', 'a921af392c00eb652b0326942c88e09bc09b5488680b37e6868e7fcead12a78a');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 35, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"3","refills":[],"seat":2,"target":1}', '10321319e3d8cab1d971c53c63fa5e7322591b013d22d5161e049d6ec428e978');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 36, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"3","by":"player","given":1,"next":0,"outcome":"caught","rank":"3","refills":[],"seat":0,"target":2}', '56c02a6d4ded92d8f944c34486d8035260cc6330c0001eda6c873b40ae7b4403');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 37, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"6","refills":[],"seat":0,"target":2}', '3a135f3195ee64a6281ea99ddb2d99c63652b069a783e44181b9ab510b2d220d');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 38, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"A","by":"bot","given":1,"next":1,"outcome":"caught","rank":"A","refills":[],"seat":1,"target":0}', '885f8d89dfae1962e3c2daf4e438102fdfb3761520f0dffb9649db97beadba48');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 39, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"bot","given":0,"next":2,"outcome":"fished","rank":"7","refills":[],"seat":1,"target":0}', '47af10f5cd27c2ea5e3cb4d7192c1c7fdb1281d30e8de70534ccb21b9c878c9e');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 40, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"9","by":"player","given":1,"next":2,"outcome":"caught","rank":"9","refills":[],"seat":2,"target":0}', 'c08f64c84b391fc421b8f2820a7c59a3841a07fe8eac5715ec76a69282fed8bb');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 41, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"5","by":"player","given":1,"next":2,"outcome":"caught","rank":"5","refills":[{"books":[],"count":1,"seat":2}],"seat":2,"target":1}', 'c1ede5e95158de900d6f71c072f7bcf06a4ac30fc00e1cfeedeeb1a3b51a16d6');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 42, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"7","by":"player","given":1,"next":2,"outcome":"caught","rank":"7","refills":[{"books":[],"count":1,"seat":2}],"seat":2,"target":1}', '9654cd6a5b96c404a62bf1184aa3b862468d38fb7ae27cc9663c72f2a9ad0913');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 43, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"K","refills":[],"seat":2,"target":0}', 'c9d900994c79411b0a960f09a67eef96d03958d1c9acbdb85033aeb9571365cc');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 44, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"6","by":"player","given":0,"next":1,"outcome":"lucky_fish","rank":"6","refills":[],"seat":0,"target":1}', '03978afaf89c15363de95d0ebbc3e6ffa6a0172d0c5ad901bbd901b0521b927e');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 45, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"Q","by":"bot","given":1,"next":1,"outcome":"caught","rank":"Q","refills":[],"seat":1,"target":2}', 'fa002356fefb621b65a807336e0fce74918bc1c212270c05b842739c09a90fee');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 46, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"K","by":"bot","given":1,"next":null,"outcome":"caught","rank":"K","refills":[],"seat":1,"target":2}', 'cf0bd7227ebb6ce7551c6a5097e1662fe91231e6fee8cfd3e8409be0ae4ea43c');
INSERT INTO public.events VALUES ('uqbffg9566ryp3', 47, 'finished', '2026-03-01T12:00:00.000Z', '{"reason":"all_books","secret":"a9d1474059592c2e74288636822b401bd465f69382c72dd2af4904aca6037885","winners":[1]}', 'c6eae0aabdc0d54a8f5ce12f45c1aabbd7ece6540ece07de66fbbbb8e9a45e6c');
INSERT INTO public.events VALUES ('ehn9ntpp272n7s', 1, 'created', '2026-03-01T12:00:00.000Z', '{"commitment":"ddc08084d6806f10b22eb4e8579d3a49e1aeabff7b40751014a5fde355b61d93","deck":["KD","KC","KH","2C","KS","9C","7C","3D","5C","3H","2S","JS","4D","QS","7H","2D"],"host":"kwhcs3hntppd5z","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":null,"version":1}', 'df28764c5fd0d413a6c08157b32234b42c1c822f68af9757bd48160876976662');
INSERT INTO public.events VALUES ('ehn9ntpp272n7s', 2, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e0","player":"nw2m82bentsv9f"}', '95dfd4723251105016877b979df9df237363501e4e92ae480f1de0bc7866e228');
INSERT INTO public.events VALUES ('ehn9ntpp272n7s', 3, 'started', '2026-03-01T12:00:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"kwhcs3hntppd5z"},{"player":"nw2m82bentsv9f"}]}', 'b9d6d89651befc4b13737c46d2130f9780cd583bc1f4c63b334d6d691c63b60d');
INSERT INTO public.events VALUES ('ehn9ntpp272n7s', 4, 'asked', '2026-03-01T12:00:00.000Z', '{"book":"K","by":"player","given":1,"next":0,"outcome":"caught","rank":"K","refills":[],"seat":0,"target":1}', '4df4ff57571fb326fca7595350c47bfcd4db21fb0d3d72d4013697a30f948224');
INSERT INTO public.events VALUES ('ehn9ntpp272n7s', 5, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"5","refills":[],"seat":0,"target":1}', 'ba39833b9aa6c90a3d4379230d404fb6ce7f24b70f5a4e410cec721469e357ec');
INSERT INTO public.events VALUES ('ehn9ntpp272n7s', 6, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":1,"target":0}', '47f494abd2400e2e30c81cabfbd0591662feeef50ef2f819e18f520cbdcc72ac');
INSERT INTO public.events VALUES ('ehn9ntpp272n7s', 7, 'asked', '2026-03-01T12:00:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"stock_empty","rank":"7","refills":[],"seat":0,"target":1}', '7ac4856e5414321071f08ca804e226f0ba009abb339beeeb35922f916c864c6c');
INSERT INTO public.events VALUES ('ghg78qhxn3xtq5', 1, 'created', '2026-03-01T12:00:00.000Z', '{"commitment":"c547ee3412861caf782fc5e052ae3159dc645da00dc51ec419a5ae59710a2531","host":"kwhcs3hntppd5z","on_timeout":"auto_ask","rules":{"book_keeps_turn":false,"book_size":4,"end":"stock_empty","hand_over":"one","hand_size":7,"lucky_fish_keeps_turn":false,"must_hold":false,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', '2d6fe2385d4de389df9b32d10754644612f28a8419db9afce4250d38bb6e6f82');
INSERT INTO public.events VALUES ('ghg78qhxn3xtq5', 2, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e0","player":"nw2m82bentsv9f"}', '8cccc31f42ac2099045d7c27ca10593b97a4a44aa4578349acd0e463711677b0');
INSERT INTO public.events VALUES ('ghg78qhxn3xtq5', 3, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e1","player":"2mru9w7b2ftk2h"}', 'cfdec909e8242d97c442b083fb01a9f83e4f24a8de224b120880a4e649314139');
INSERT INTO public.events VALUES ('ghg78qhxn3xtq5', 4, 'started', '2026-03-01T12:00:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"kwhcs3hntppd5z"},{"player":"nw2m82bentsv9f"},{"player":"2mru9w7b2ftk2h"}]}', '8a8fdfd878407fc1a2b5aa4b5510df9d4e6c60fdff1716cc510af2091a06ae40');
INSERT INTO public.events VALUES ('ghg78qhxn3xtq5', 5, 'forfeited', '2026-03-01T12:00:00.000Z', '{"cause":"resigned","seat":2}', '7131270038018f2e01773cde4294b7a6f2d12968d7bb79992a128d69057ee1d1');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 4, 'extended', '2026-03-01T12:00:00.000Z', '{"by":1,"cause":"player","deadline":"2026-03-01T14:00:00.000Z"}', '7959d0676d81a1cc15d5af82036f763e0d03eb984f31d5a3adcc950d622ecdaf');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 1, 'created', '2026-03-01T12:00:00.000Z', '{"commitment":"6631d25967bf0f55a14c0ac8eb619a7581e305dc09595f95cff16a3a839c4452","host":"kwhcs3hntppd5z","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":3600,"version":1}', 'e5ef07c8ed2989e02ccdc883dc34de5900b31951260e69650f40b29206efbb01');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 2, 'joined', '2026-03-01T12:00:00.000Z', '{"entropy":"e0","player":"nw2m82bentsv9f"}', 'e87bff31d4c9aa883e93e1ba4a64a2057a8069271404d6fc8223942dda2a0ac0');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 3, 'started', '2026-03-01T12:00:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"kwhcs3hntppd5z"},{"player":"nw2m82bentsv9f"}]}', 'c8a540d1e7ea63b144c04986bcc6d6569905668725f0b1d7a396997304e21536');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 5, 'extended', '2026-03-01T12:30:00.000Z', '{"cause":"downtime","deadline":"2026-03-01T14:30:00.000Z","until":"2026-03-01T12:30:00.000Z"}', '7851a4b7eff074004ede0a51c8c8fb127cbd86197015fe9facbda9c74237b884');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 6, 'timed_out', '2026-03-01T15:30:00.000Z', '{"seat":0}', 'a25a54271d7e8bb4ad060052690aa9e18872bd4180fda0e2809e1b5b543ebb7d');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 7, 'asked', '2026-03-01T15:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":1,"outcome":"fished","rank":"6","refills":[],"seat":0,"target":1}', '675378c4387d5d7be154980c8a38265669493d871e01b11efc7862b10ed132e7');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 8, 'timed_out', '2026-03-01T18:30:00.000Z', '{"seat":1}', '166cf1ee221f62c195116f0d35c6f4e3e169b14b73762926d97f6051cf998c1a');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 9, 'asked', '2026-03-01T18:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":0,"outcome":"fished","rank":"K","refills":[],"seat":1,"target":0}', '17d9a092d0bd5445862be49c4da4356d559612eb89370b5f4042407a664eabf1');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 12, 'timed_out', '2026-03-02T00:30:00.000Z', '{"seat":1}', 'd276567a496e149aaa835d9ccc63d4813ff6a4b8cfdbef1ee73990769a5b43d3');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 13, 'asked', '2026-03-02T00:30:00.000Z', '{"book":null,"by":"timeout","given":2,"next":1,"outcome":"caught","rank":"A","refills":[],"seat":1,"target":0}', '6f10784dcb3578aee84164f39d7b5599c21797b6add5bde0c61e20502f0f9a5c');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 14, 'asked', '2026-03-02T00:30:00.000Z', '{"book":null,"by":"timeout","given":1,"next":1,"outcome":"caught","rank":"T","refills":[],"seat":1,"target":0}', '690b444f50b39fbb093567b3ca447bbca8fde7fed16906f6c1491b5a0a89e561');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 15, 'asked', '2026-03-02T00:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":0,"outcome":"fished","rank":"7","refills":[],"seat":1,"target":0}', '956016a94834780ff126f8092948d63cd5cdbf5b1abb4d7870659977dfd389a2');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 16, 'timed_out', '2026-03-02T03:30:00.000Z', '{"seat":0}', 'dde4eb22deb778a398388eff6f6cab5b0e9fc76384f33b12c3d3216b41dd7abe');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 17, 'forfeited', '2026-03-02T03:30:00.000Z', '{"cause":"timeout","seat":0}', 'a74481c0dffa6256d56a8e67f348cbaada85954a1236e66b927ff575dc2c6c54');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 18, 'finished', '2026-03-02T03:30:00.000Z', '{"reason":"forfeit","secret":"26db8ac1bb32319b72e966e806e7db6b493ae3e5c64cb62acb885b5c9e15db03","winners":[1]}', 'fdcc3ab628ebd11348dc5c5f96da82b629729f2c7f0c668589081bae0aa8c1c0');
INSERT INTO public.events VALUES ('njqjrnwmuxdtmq', 2, 'joined', '2026-03-02T03:30:00.000Z', '{"entropy":"e0","player":"nw2m82bentsv9f"}', 'ae3b65f0741b2c6cab38d51007d500e0b059dc1d4eac50f4d13786eea7d470e0');
INSERT INTO public.events VALUES ('njqjrnwmuxdtmq', 3, 'started', '2026-03-02T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"kwhcs3hntppd5z"},{"player":"nw2m82bentsv9f"}]}', '6dbe4c0bb6f38ef528d9d54d7fc51a3ca7b625d2ab994e743f28446ab9e29746');
INSERT INTO public.events VALUES ('axnz3wk8vcmuz7', 1, 'created', '2026-03-02T03:30:00.000Z', '{"commitment":"0e536d4ee7af2d3029b22712c41fe091879bd4c50cee43878ef015661fd8d71a","host":"kwhcs3hntppd5z","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', '4b8b25a89bacd05322eea4222e5cc2536dea8c51cb84dd231a73b1a029e6831a');
INSERT INTO public.events VALUES ('axnz3wk8vcmuz7', 3, 'cut', '2026-03-02T03:30:00.000Z', '{"entropy":"snip","player":"kwhcs3hntppd5z"}', '96605953ddd4d21e3b8519a71b72d8a8b386f5631dd27fe9de62460555f941cb');
INSERT INTO public.events VALUES ('axnz3wk8vcmuz7', 5, 'cancelled', '2026-04-01T03:30:00.000Z', '{"player":null,"reason":"expired"}', '4497ed52db2f374eb792ec6a5165065e2d26ef83eccf303629bac66eec90dc21');
INSERT INTO public.events VALUES ('fycr4pvpfqn6mr', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"10c69cb323101995829f983b80cbbba08fece707f51e6760e77039a61e12d17c","host":"kwhcs3hntppd5z","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":86400,"version":1}', 'b993670a9773ae5484918fab623f918fff3d1668b0dcb39aa340fab24c696406');
INSERT INTO public.events VALUES ('fycr4pvpfqn6mr', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"entropy":"e0","player":"452zgubyuatr8z"}', '248067f2bcb23b2f90e555be3675e97341ab075b39f790a6fe82ec14a2ca78b3');
INSERT INTO public.events VALUES ('fycr4pvpfqn6mr', 3, 'started', '2026-04-01T03:30:00.000Z', '{"books":[],"next":0,"refills":[],"seats":[{"player":"kwhcs3hntppd5z"},{"player":"452zgubyuatr8z"}]}', 'a26b931a865acf32357796a38ed8c6cc902382ed6cece3d30db831b80026dfdf');
INSERT INTO public.events VALUES ('fycr4pvpfqn6mr', 5, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"9","refills":[],"seat":1,"target":0}', '322efbee36947f641ebe72e29aa3d1acbfe5c9f11adff92c21707f19bd6ffec3');
INSERT INTO public.events VALUES ('fycr4pvpfqn6mr', 8, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":0,"outcome":"fished","rank":"4","refills":[],"seat":1,"target":0}', 'cb0b5ed97ca9990e53dee4fdf8ccd421bef7a5d232a518abc14021cb76d7f4d5');
INSERT INTO public.events VALUES ('ua6p5ggxqrgefg', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"584b4f6b568569a6c5685d0392c6ece9ffbd590c6803ee4189214f454de320c0","host":"kwhcs3hntppd5z","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":null,"version":1}', 'b31e40ace217cad30e6da1569346e084a809f78f8a9ca8e6ddef7925c604932e');
INSERT INTO public.events VALUES ('dwvbysehed4k8f', 1, 'created', '2026-04-01T03:30:00.000Z', '{"commitment":"0f901615e8cbe9187f64a39f8e32a5a15796cb207d0a5d13defb063385524f0e","host":"kwhcs3hntppd5z","on_timeout":"auto_ask","order":[{"bot":{"name":"expert","settings":{}}},{"player":"nw2m82bentsv9f"},{"player":"kwhcs3hntppd5z"}],"rematch_of":"uqbffg9566ryp3","rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":3,"turn_seconds":null,"version":1}', '8bfc16985e4e6ad09a15137269a65fd63baff8451dd2e1f59abcbcbe1419df52');
INSERT INTO public.events VALUES ('dwvbysehed4k8f', 2, 'joined', '2026-04-01T03:30:00.000Z', '{"bot":{"name":"expert","settings":{}}}', 'c1b64895e5681c00348799ebcf834ddf3d5403d93276b2ae9592ba98bdd64111');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 10, 'timed_out', '2026-03-01T21:30:00.000Z', '{"seat":0}', '7731c61848662da25d2f7f36615f0f2b0a1466c6c2de45c74d5eb1b03bf56980');
INSERT INTO public.events VALUES ('smzg6q26g6sfgn', 11, 'asked', '2026-03-01T21:30:00.000Z', '{"book":null,"by":"timeout","given":0,"next":1,"outcome":"fished","rank":"J","refills":[],"seat":0,"target":1}', 'fe79e2a49d6541b5a7adcc72216801db40d5d92f5e059ab957aea69f1cdfc35d');
INSERT INTO public.events VALUES ('njqjrnwmuxdtmq', 1, 'created', '2026-03-02T03:30:00.000Z', '{"commitment":"5f3cf35d5833a8aae30558b8b04749bc765787c4f0f74487d97288ec54d4bd94","host":"kwhcs3hntppd5z","on_timeout":"auto_ask","rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":2,"turn_seconds":null,"version":1}', '4459fd3e57b6cfcd514475ac676d8f2babed5724cd1edfce6f3a94435343a4e4');
INSERT INTO public.events VALUES ('axnz3wk8vcmuz7', 2, 'joined', '2026-03-02T03:30:00.000Z', '{"entropy":"e0","player":"452zgubyuatr8z"}', 'fb59979040686ee70ef5dfee13b28b6b84d4f465a434d0986b4c85146a0f1fff');
INSERT INTO public.events VALUES ('axnz3wk8vcmuz7', 4, 'left', '2026-03-02T03:30:00.000Z', '{"player":"452zgubyuatr8z","seat":1}', '48442f9c7140fd32d4c9462ac30003dd3f409cb196b7be66056a1be44ccd8100');
INSERT INTO public.events VALUES ('njqjrnwmuxdtmq', 4, 'forfeited', '2026-04-01T03:30:00.000Z', '{"by":1,"cause":"idle","idle_seconds":2592000,"seat":0}', 'ecc931da9bfd566bdaa26cea4660a9f0f0379eaa0bd29c70ae333b8297045f7a');
INSERT INTO public.events VALUES ('njqjrnwmuxdtmq', 5, 'finished', '2026-04-01T03:30:00.000Z', '{"reason":"forfeit","secret":"2f3e4a5267a9915c29f8efb5d80e4896fe382ed0175351f82e9c1ecb7e6997d6","winners":[1]}', '4c29b575c9700c85b20ce3e9507c750bdc6b9ee6cb513a0c12ef1119a8a2d7b2');
INSERT INTO public.events VALUES ('fycr4pvpfqn6mr', 4, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"K","refills":[],"seat":0,"target":1}', '8577728eab89498fae745baff65782e8bba8a53cd5f12cdde2b1c9db07ee911a');
INSERT INTO public.events VALUES ('fycr4pvpfqn6mr', 6, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"8","refills":[],"seat":0,"target":1}', 'd910a9e8de6f65fac832bbe1772525ad0744c7ca87683a64dd92fe35c89f0da7');
INSERT INTO public.events VALUES ('fycr4pvpfqn6mr', 7, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":1,"next":1,"outcome":"caught","rank":"9","refills":[],"seat":1,"target":0}', 'dd93a270b90b724c3b9ba7ad99199ef56fa506c0d5ca9c79064b60866f84d13d');
INSERT INTO public.events VALUES ('fycr4pvpfqn6mr', 9, 'asked', '2026-04-01T03:30:00.000Z', '{"book":null,"by":"player","given":0,"next":1,"outcome":"fished","rank":"8","refills":[],"seat":0,"target":1}', 'd73a3b42e6027696d3550b6dec22900fedb979941a87cc3ac2fa44e54bdcff65');
INSERT INTO public.game_states VALUES ('uqbffg9566ryp3', 47, NULL, NULL, '2026-03-01T12:00:00.000Z', '2026-03-01T12:00:00.000Z', 'finished', 'private', '2026-03-01T12:00:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":null,"result":{"reason":"all_books","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"kwhcs3hntppd5z"},{"bot":{"name":"expert","settings":{}}},{"player":"nw2m82bentsv9f"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('ehn9ntpp272n7s', 7, 1, NULL, '2026-03-01T12:00:00.000Z', '2026-03-01T12:00:00.000Z', 'active', 'private', '2026-03-01T12:00:00.000Z', '{"capacity":2,"deal":"open","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"kwhcs3hntppd5z"},{"player":"nw2m82bentsv9f"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('ghg78qhxn3xtq5', 5, 0, NULL, '2026-03-01T12:00:00.000Z', '2026-03-01T12:00:00.000Z', 'active', 'private', '2026-03-01T12:00:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":false,"book_size":4,"end":"stock_empty","hand_over":"one","hand_size":7,"lucky_fish_keeps_turn":false,"must_hold":false,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"kwhcs3hntppd5z"},{"player":"nw2m82bentsv9f"},{"player":"2mru9w7b2ftk2h"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('smzg6q26g6sfgn', 18, NULL, NULL, '2026-03-02T00:30:00.000Z', '2026-03-02T03:30:00.000Z', 'finished', 'private', '2026-03-01T12:00:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":{"reason":"forfeit","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"kwhcs3hntppd5z"},{"player":"nw2m82bentsv9f"}],"turn_seconds":3600}', NULL);
INSERT INTO public.game_states VALUES ('fycr4pvpfqn6mr', 9, 1, '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'active', 'public', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"kwhcs3hntppd5z"},{"player":"452zgubyuatr8z"}],"turn_seconds":86400}', NULL);
INSERT INTO public.game_states VALUES ('axnz3wk8vcmuz7', 5, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'cancelled', 'private', '2026-03-02T03:30:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"kwhcs3hntppd5z"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('njqjrnwmuxdtmq', 5, NULL, NULL, '2026-03-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 'finished', 'private', '2026-03-02T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":{"reason":"forfeit","winners":[1]},"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"kwhcs3hntppd5z"},{"player":"nw2m82bentsv9f"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('ua6p5ggxqrgefg', 1, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'lobby', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":2,"deal":"fair","rematch_of":null,"result":null,"rules":{"book_keeps_turn":true,"book_size":4,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"player":"kwhcs3hntppd5z"}],"turn_seconds":null}', NULL);
INSERT INTO public.game_states VALUES ('dwvbysehed4k8f', 2, NULL, NULL, '', '2026-04-01T03:30:00.000Z', 'lobby', 'private', '2026-04-01T03:30:00.000Z', '{"capacity":3,"deal":"fair","rematch_of":"uqbffg9566ryp3","result":null,"rules":{"book_keeps_turn":true,"book_size":2,"end":"all_books","hand_over":"all","hand_size":null,"lucky_fish_keeps_turn":true,"must_hold":true,"pass_to":"left","refill":1,"stall_limit":200},"seats":[{"bot":{"name":"expert","settings":{}}},{"player":"kwhcs3hntppd5z"}],"turn_seconds":null}', NULL);
INSERT INTO public.games VALUES ('uqbffg9566ryp3', 'a9d1474059592c2e74288636822b401bd465f69382c72dd2af4904aca6037885', 'ny6n3avmmztv3gjq4uwxuy5y', 'ef2ffd5148877f4bcee10ced4fa95266bb99f4be0a20ba1fc70e8398d3165a77', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('ehn9ntpp272n7s', 'c86c77bf88592f223b4a294d50c7677174fde99b1b762f06eac305e2bb06dde6', '5gmd8cmbjsay6swnpkfr4ycu', '95c4d5df2f5e45675c378c22a3f0c3b07301908e3b124c3fbf3e643307267a0c', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('ghg78qhxn3xtq5', 'fd73fe91c84e820c80ff0a1fafe6e9143726458fae0bed31702cf0ad0dbad307', '45aqkfp7m94p77epv6tdqmxu', '0854b074341a793dfe7839c7938b02cc405a6a3be7103215e7db7fcf143ca19c', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('smzg6q26g6sfgn', '26db8ac1bb32319b72e966e806e7db6b493ae3e5c64cb62acb885b5c9e15db03', '2urh3xx5p6eum4h39uuzcm8r', 'bca961927233f8ebe10c867f3a7d9f3f34f60a7c6f8add506a42232e8d881d86', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('njqjrnwmuxdtmq', '2f3e4a5267a9915c29f8efb5d80e4896fe382ed0175351f82e9c1ecb7e6997d6', 'sjdx2stswprjkj26usrdcwsf', 'a83071564093aa3726db60a593720e8daada5dd5bf0a2e2b0e181ac9e5c4fe95', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('axnz3wk8vcmuz7', '0557f871c524df01831adbc0544cabad986c4141450e66259a377e524ce438e9', '58g5ryb82bb665r3h5wmf3cg', '72ab451fe263f2fe27a313d4c9505b442b3d9dd5c0f688ea528a67fc97c8fe7e', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('fycr4pvpfqn6mr', 'ec496759ddfb6416bb020c6025326f5d04ee76e6427a9c8dd282e75a8f823239', 'dbc2292hny76ghda22tky5sv', '42ba96abea14a3332d03f4055e7ec47057a7f4be186a643e4d38ea9760fb20bd', 'public', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('ua6p5ggxqrgefg', 'c315c9b83baea316e90c4feb7e09d9ac227b4f917c6f6426901d409499a6ae48', 'hycgga6qteydt95vddv6fc4y', '48ea767a9811db59e2d37f01b849f264008a4a9e594e32bd33c660fda5436470', 'private', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('dwvbysehed4k8f', '7fe24b8354257a6350f215577da5e28ffc7445095bb70b4d94a26c09195e6a47', '8uqnsgxztc4tszztmd49dstk', '31bced0cb193d7b22042e3860b1b04bb9099bd93fec522d41d7fb11e034bb4d4', 'private', NULL, NULL, 'uqbffg9566ryp3');
INSERT INTO public.heartbeat VALUES (1, '2026-04-01T03:30:00.000Z');
INSERT INTO public.memberships VALUES ('kwhcs3hntppd5z', 'uqbffg9566ryp3', 0);
INSERT INTO public.memberships VALUES ('nw2m82bentsv9f', 'uqbffg9566ryp3', 2);
INSERT INTO public.memberships VALUES ('kwhcs3hntppd5z', 'ehn9ntpp272n7s', 0);
INSERT INTO public.memberships VALUES ('nw2m82bentsv9f', 'ehn9ntpp272n7s', 1);
INSERT INTO public.memberships VALUES ('kwhcs3hntppd5z', 'ghg78qhxn3xtq5', 0);
INSERT INTO public.memberships VALUES ('nw2m82bentsv9f', 'ghg78qhxn3xtq5', 1);
INSERT INTO public.memberships VALUES ('2mru9w7b2ftk2h', 'ghg78qhxn3xtq5', 2);
INSERT INTO public.memberships VALUES ('kwhcs3hntppd5z', 'smzg6q26g6sfgn', 0);
INSERT INTO public.memberships VALUES ('nw2m82bentsv9f', 'smzg6q26g6sfgn', 1);
INSERT INTO public.memberships VALUES ('kwhcs3hntppd5z', 'axnz3wk8vcmuz7', 0);
INSERT INTO public.memberships VALUES ('kwhcs3hntppd5z', 'njqjrnwmuxdtmq', 0);
INSERT INTO public.memberships VALUES ('nw2m82bentsv9f', 'njqjrnwmuxdtmq', 1);
INSERT INTO public.memberships VALUES ('kwhcs3hntppd5z', 'fycr4pvpfqn6mr', 0);
INSERT INTO public.memberships VALUES ('452zgubyuatr8z', 'fycr4pvpfqn6mr', 1);
INSERT INTO public.memberships VALUES ('kwhcs3hntppd5z', 'ua6p5ggxqrgefg', 0);
INSERT INTO public.memberships VALUES ('kwhcs3hntppd5z', 'dwvbysehed4k8f', 1);
INSERT INTO public.memberships VALUES ('nw2m82bentsv9f', 'dwvbysehed4k8f', NULL);
INSERT INTO public.outages VALUES ('2026-03-01T12:00:00.000Z', '2026-03-01T12:30:00.000Z', '2026-03-01T12:30:00.000Z');
INSERT INTO public.outbox VALUES ('25qggtwhm9vynr', '452zgubyuatr8z', 'fycr4pvpfqn6mr', 3, 'game_started', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('k66h2svpy8gwvr', '452zgubyuatr8z', 'fycr4pvpfqn6mr', 4, 'your_turn', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('qwn4as73xt9q6s', '452zgubyuatr8z', 'fycr4pvpfqn6mr', 4, 'deadline_near', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T21:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('vw6a43cqextgwz', '452zgubyuatr8z', 'fycr4pvpfqn6mr', 6, 'your_turn', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('uumwbcxhwzxpf7', '452zgubyuatr8z', 'fycr4pvpfqn6mr', 6, 'deadline_near', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T21:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('u3afyjk6rs35pa', '452zgubyuatr8z', 'fycr4pvpfqn6mr', 7, 'deadline_near', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T21:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('hca2kmrqs9cr6b', '452zgubyuatr8z', 'fycr4pvpfqn6mr', 9, 'your_turn', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T03:30:00.000Z', 0);
INSERT INTO public.outbox VALUES ('vx493f3nztarsr', '452zgubyuatr8z', 'fycr4pvpfqn6mr', 9, 'deadline_near', '2026-04-02T03:30:00.000Z', '2026-04-01T03:30:00.000Z', '2026-04-01T21:30:00.000Z', 0);
INSERT INTO public.players VALUES ('kwhcs3hntppd5z', 'Ann', 'bac74f9ab534487c77daffd87ae4dc2359b36629511111fcffdaef310e215571', '2026-03-01T12:00:00.000Z');
INSERT INTO public.players VALUES ('nw2m82bentsv9f', 'Bob', '57ebf67594a9cb59b9a69f4a8ae463f69ac6e3f786b43904cf01faf1c4bb9605', '2026-03-01T12:00:00.000Z');
INSERT INTO public.players VALUES ('452zgubyuatr8z', 'Çy 魚', '09fc8ba747d5287e2c50958dec1c3498acbf408e75e30db73f57a11ee6d8a950', '2026-03-01T12:00:00.000Z');
INSERT INTO public.players VALUES ('2mru9w7b2ftk2h', NULL, NULL, '2026-03-01T12:00:00.000Z');
INSERT INTO public.refusals VALUES ('ehn9ntpp272n7s', 'nw2m82bentsv9f', 1, '2026-03-01T12:00:00.000Z', 7, 'unknown_target', 9, 'K');
INSERT INTO public.signing_keys VALUES (1, 'c7f4cdaf50531eed290468dbd67c1c2d4cdb08f285e0cef866ff9aa04bb43047', '2026-12-25T05:39:47.922Z');
INSERT INTO public.signing_keys VALUES (2, '56f70928af30e46235b0afb1f1912ada10fac3bfb4ecff0b998e55830aabd8e8', '2026-12-25T05:39:48.790Z');
INSERT INTO public.tokens VALUES ('35fw9xubrfqzs5', 'b2e1d1e27896bcd1e46ea97d0bd228b8ffbbfa4201c3b75784569a5336e27dc4', 'kwhcs3hntppd5z', '', '2026-03-01T12:00:00.000Z');
INSERT INTO public.tokens VALUES ('hepwaszhvj9upn', 'd3cb73f86f7baf95ab5accf7974d80b28a6915d79219692107af2c9ced84aac1', 'nw2m82bentsv9f', '', '2026-03-01T12:00:00.000Z');
INSERT INTO public.tokens VALUES ('byr7x38nd5s4p3', 'b6a5e3661df9d29009012dbc0e9d375ec99c07ca93c47d4c22d1640f558df38f', '452zgubyuatr8z', '', '2026-03-01T12:00:00.000Z');
INSERT INTO public.webhooks VALUES ('452zgubyuatr8z', 'https://hooks.test/cy', 'standard', 'whsec_OfNzmVlGuE/ngcz0X6T8d8RQSEfg+GyrzoG6ok8W0B8=', NULL);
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
