/** @type {import("next").NextConfig} */
const config = {
  agentRules: false,
  poweredByHeader: false,
  // `npm run typecheck` does it, so that a first `npm start` need not wait.
  typescript: { ignoreBuildErrors: true },
  experimental: { serverActions: { bodySizeLimit: "32kb" } },
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        // Not no-referrer: browsers then send `Origin: null`, and Next refuses the action.
        { key: "Referrer-Policy", value: "same-origin" },
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "X-Frame-Options", value: "DENY" },
      ],
    },
    {
      source: "/:kind(t|u|sign-in|games|account)/:path*",
      headers: [{ key: "X-Robots-Tag", value: "noindex" }],
    },
  ],
};

export default config;
