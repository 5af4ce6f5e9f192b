// The embedded store and its bridge in a process of their own, which a test can kill or starve of disk.
import { startBridge } from "../local/bridge";
import { openEmbeddedStore } from "../local/embedded-store";

const { url, token } = await startBridge(await openEmbeddedStore(process.argv[2]));
console.log(JSON.stringify({ UPSTASH_REDIS_REST_URL: url, UPSTASH_REDIS_REST_TOKEN: token }));
