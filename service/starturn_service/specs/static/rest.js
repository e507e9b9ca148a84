SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#api",
  deepLinking: true,
  // The default would send the document's address to another site.
  validatorUrl: null,
});
