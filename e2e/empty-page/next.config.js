const config = { agentRules: false };

export default config;
