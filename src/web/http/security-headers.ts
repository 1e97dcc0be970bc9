import helmet from "helmet";

/** Helmet, less the defaults that break forms over plain HTTP on a classroom's network. */
export const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'none'"],
      scriptSrc: ["'none'"],
      styleSrc: ["'self'"],
      // An author may show a picture from the web, or embed one. Our own pages never do.
      imgSrc: ["'self'", "https:", "data:"],
      mediaSrc: ["'self'", "https:"],
      formAction: ["'self'"],
      baseUri: ["'none'"],
      frameAncestors: ["'none'"],
    },
  },
  // Under "no-referrer", browsers send `Origin: null` with our own forms.
  referrerPolicy: { policy: "same-origin" },
  xFrameOptions: { action: "deny" },
  // Whoever ends the TLS knows whether the whole domain is ready for this. We do not.
  strictTransportSecurity: false,
});
