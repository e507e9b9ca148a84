// oauth4webapi, given only the issuer. A player's token stands for the clicks, and no redirect is followed.
import assert from "node:assert/strict";
import * as oauth from "oauth4webapi";

const [issuer, playerToken] = [new URL(process.argv[2]), process.argv[3]];
const http = { [oauth.allowInsecureRequests]: true };
const discovered = await oauth.discoveryRequest(issuer, { algorithm: "oauth2", ...http });
const server = await oauth.processDiscoveryResponse(issuer, discovered);
const client = { client_id: "Star Chart" };
const none = oauth.None();
const redirect = "https://chart.example/done";

async function player(path, body) {
  const headers = { Authorization: `Bearer ${playerToken}` };
  const response = await fetch(new URL(`/v1${path}`, issuer), {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  assert(response.ok);
  return response.status === 204 ? null : response.json();
}

async function nameOf({ access_token }) {
  const me = new URL("/v1/me", issuer);
  return (await (await oauth.protectedResourceRequest(access_token, "GET", me, undefined, null, http)).json())
    .name;
}
const isRevoked = (token) => assert.rejects(nameOf(token), { status: 401 });

const [verifier, state] = [oauth.generateRandomCodeVerifier(), oauth.generateRandomState()];
const query = new URLSearchParams({
  ...client,
  response_type: "code",
  redirect_uri: redirect,
  scope: "play",
  state,
  code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
  code_challenge_method: "S256",
}).toString();
assert.equal((await fetch(`${server.authorization_endpoint}?${query}`, { redirect: "error" })).status, 200);
const returned = (url) => oauth.validateAuthResponse(server, client, new URL(url), state);

const { refusal_url } = await player("/oauth/authorization-checks", { query });
assert.throws(() => returned(refusal_url), { error: "access_denied" });

const answer = returned((await player("/me/authorizations", { query })).url);
async function exchange({ as = client, to = redirect, proof = verifier } = {}) {
  const response = await oauth.authorizationCodeGrantRequest(server, as, none, answer, to, proof, http);
  return oauth.processAuthorizationCodeResponse(server, as, response);
}
for (const change of [
  { proof: oauth.generateRandomCodeVerifier() },
  { to: `${redirect}2` },
  { as: { client_id: "x" } },
])
  await assert.rejects(exchange(change), { error: "invalid_grant" });
const token = await exchange();
assert.deepEqual([await nameOf(token), token.scope], ["Ada", "read play"]);
await assert.rejects(exchange(), { error: "invalid_grant" });
await isRevoked(token);

async function startDevice() {
  const response = await oauth.deviceAuthorizationRequest(server, client, none, { scope: "read" }, http);
  return oauth.processDeviceAuthorizationResponse(server, client, response);
}
async function poll({ device_code }) {
  const response = await oauth.deviceCodeGrantRequest(server, client, none, device_code, http);
  return oauth.processDeviceCodeResponse(server, client, response);
}
const [allowed, denied] = [await startDevice(), await startDevice()];
await assert.rejects(poll(allowed), { error: "authorization_pending" });
await player("/me/device-approvals", { user_code: allowed.user_code });
await player("/oauth/device-denials", { user_code: denied.user_code });
await assert.rejects(poll(denied), { error: "access_denied" });
const terminal = await poll(allowed);
assert.deepEqual([await nameOf(terminal), terminal.scope], ["Ada", "read"]);

await oauth.processRevocationResponse(
  await oauth.revocationRequest(server, client, none, terminal.access_token, http),
);
await isRevoked(terminal);
console.log("done");
