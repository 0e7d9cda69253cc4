- service: Skips
  description: Skip delivery and collection
  slots:
    SKIP_SIZE:
      description: Size of skip
      values: [mini, midi, builders, maxi]
    WASTE_TYPE: What is going in the skip
    SITE_ADDRESS: Street address for the skip
    POSTCODE: Postcode of the site
    DELIVERY_DT: Day the skip is dropped off
    COLLECTION_DT: Day the skip is taken away
    ON_ROAD: {description: Skip will stand on a public road, type: boolean}
    CUST_NAME: Customer's name
    PRICE: Hire price inc VAT
  intents:
    GET_QUOTE:
      description: Get a price for a skip
      required: [SKIP_SIZE, POSTCODE]
      optional: [WASTE_TYPE]
      results: [PRICE]
    ORDER_SKIP:
      description: Order a skip
      required: [SKIP_SIZE, SITE_ADDRESS, DELIVERY_DT]
      optional: [POSTCODE, COLLECTION_DT, WASTE_TYPE, ON_ROAD, CUST_NAME]
- service: Permits
  description: Council permits for putting a skip on the highway
  slots:
    LOCATION: Street address where the skip will stand
    START_DT: First day of the permit
    END_DT: Last day of the permit
    APPLICANT: Name of the person applying
    BAY_SUSPENSION: {description: A parking bay must be suspended, type: boolean}
    PERMIT_NO: Number of an existing permit
    FEE: Council fee
  intents:
    APPLY:
      description: Apply for a skip permit
      required: [LOCATION, START_DT, END_DT, APPLICANT]
      optional: [BAY_SUSPENSION]
      results: [FEE]
    CHECK_STATUS:
      description: Check whether a permit has been granted
      required: [PERMIT_NO]
