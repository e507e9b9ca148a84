// `make specs` writes this file from openapi/openapi.json. Do not edit it.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description Accept an offer that is made to you (TX-27). */
        AcceptTradeCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "accept_trade";
            /** @description The offer's `number` in the view. If that offer has ended, the command is refused as stale. */
            offer: number;
        };
        /** @description The active seat may act. */
        ActionPhaseBeganEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "action_phase_began";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @enum {string} */
        ActionType: "build" | "move" | "trade";
        /** @description The active seat takes back their newest action. */
        ActionUndoneEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "action_undone";
            /** @description The seat concerned. */
            seat: number;
            /** @description The type of that action: `move`, `build` or `trade`. */
            action: components["schemas"]["ActionType"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description An Attack that is under way. */
        Attack: {
            /** @description What an answer names as its `attack`. It counts from 1 over the match. */
            number: number;
            /** @description The attacking seat. */
            attacker: number;
            /** @description The id of the attacking Ship. */
            ship: string;
            /** @description The defending seat. */
            defender: number;
            /** @description The id of the piece that is attacked. */
            target: string;
            /** @description Where the target stood when it was attacked. */
            space: string;
            /** @description Whether this is the second Attack on two stacked pieces. */
            follow_up: boolean;
            /** @description What is being decided: `support`, `defense`, `dice`, `forfeit`, `retreat`, `reward` or `follow_up`. */
            stage: components["schemas"]["Stage"];
            /** @description The seats that have yet to answer this stage. */
            asked: number[];
            /** @description The open offers of Support, besides an accepted one. */
            offers: components["schemas"]["Wager"][];
            /** @description The accepted offer, or null. */
            support: components["schemas"]["Wager"] | null;
            /** @description Whether the Defense card is played. */
            defense_card: boolean;
            /** @description `win`, `tie` or `loss` for the attacker, or null before the dice. */
            outcome: components["schemas"]["Outcome"] | null;
        };
        /** @description The active seat opens an Attack. */
        AttackDeclaredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "attack_declared";
            /** @description The seat concerned. */
            seat: number;
            /** @description The Attack's number. */
            attack: number;
            /** @description The id of the attacking Ship. */
            ship: string;
            /** @description The seat that is attacked. */
            defender: number;
            /** @description The id of the piece that is attacked. */
            target: string;
            /** @description The id of the target's space. */
            at: string;
            /** @description Whether this is the second Attack on two stacked pieces. */
            follow_up: boolean;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The Attack is over, and the Action Phase resumes. */
        AttackEndedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "attack_ended";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The Attack waits for a decision. */
        AttackPausedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "attack_paused";
            /** @description What is to be decided. */
            stage: components["schemas"]["Stage"];
            /** @description Who is asked. It is empty when the attacker is to choose again among offers of Support. */
            seats: number[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The Attack's dice are rolled. `seat` is the attacker. */
        AttackResolvedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "attack_resolved";
            /** @description The seat concerned. */
            seat: number;
            /** @description The attacker's die, and then the defender's. */
            dice: number[];
            /** @description The dice with their bonuses, in the same order. */
            totals: number[];
            /** @description `win`, `tie` or `loss`, for the attacker. */
            outcome: components["schemas"]["Outcome"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The attacker calls off the Attack. */
        AttackWithdrawnEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "attack_withdrawn";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Build your Base, which is free (TX-32, TX-34). */
        BuildBaseCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "build_base";
            /** @description The id of a Moon or Planet where your Ship stands alone. */
            at: string;
        };
        /** @description Build a Scout (TX-33, TX-34). */
        BuildScoutCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "build_scout";
            /** @description The id of a Moon or Planet where your Ship stands alone. */
            at: string;
            /** @description The price: metal or fuel, food or medicine, and drinking water or oxygen. */
            cards: components["schemas"]["CardsInput"];
        };
        /** @description Buy a Research Token for one of each Planetary card (TX-36). */
        BuyResearchCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "buy_research";
        };
        /** @description How many of each material. In JSON, a material that is left out counts as none. */
        Cards: {
            /**
             * @description Lunar. Two buy a metal or a fuel.
             * @default 0
             */
            ore?: number;
            /**
             * @description Lunar. Two buy a food or a medicine.
             * @default 0
             */
            organics?: number;
            /**
             * @description Lunar. Two buy a drinking water or an oxygen.
             * @default 0
             */
            water?: number;
            /**
             * @description Planetary, refined from ore.
             * @default 0
             */
            metal?: number;
            /**
             * @description Planetary, refined from ore.
             * @default 0
             */
            fuel?: number;
            /**
             * @description Planetary, refined from organics.
             * @default 0
             */
            food?: number;
            /**
             * @description Planetary, refined from organics.
             * @default 0
             */
            medicine?: number;
            /**
             * @description Planetary, refined from water.
             * @default 0
             */
            drinking_water?: number;
            /**
             * @description Planetary, refined from water.
             * @default 0
             */
            oxygen?: number;
        };
        /** @description A seat loses cards to the Yard. */
        CardsForfeitedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cards_forfeited";
            /** @description The seat concerned. */
            seat: number;
            /** @description What is lost. */
            cards: components["schemas"]["Cards"];
            /** @description The reason: an EMP's `backfire`, a `defeat` in an Attack, or a lost `wager`. */
            penalty: components["schemas"]["Penalty"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description How many of each material. In JSON, a material that is left out counts as none. */
        CardsInput: {
            /**
             * @description Lunar. Two buy a metal or a fuel.
             * @default 0
             */
            ore?: number;
            /**
             * @description Lunar. Two buy a food or a medicine.
             * @default 0
             */
            organics?: number;
            /**
             * @description Lunar. Two buy a drinking water or an oxygen.
             * @default 0
             */
            water?: number;
            /**
             * @description Planetary, refined from ore.
             * @default 0
             */
            metal?: number;
            /**
             * @description Planetary, refined from ore.
             * @default 0
             */
            fuel?: number;
            /**
             * @description Planetary, refined from organics.
             * @default 0
             */
            food?: number;
            /**
             * @description Planetary, refined from organics.
             * @default 0
             */
            medicine?: number;
            /**
             * @description Planetary, refined from water.
             * @default 0
             */
            drinking_water?: number;
            /**
             * @description Planetary, refined from water.
             * @default 0
             */
            oxygen?: number;
        };
        /** @description A seat returns cards to the Yard. */
        CardsJettisonedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cards_jettisoned";
            /** @description The seat concerned. */
            seat: number;
            /** @description What is returned. */
            cards: components["schemas"]["Cards"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat takes their production. */
        CardsProducedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cards_produced";
            /** @description The seat concerned. */
            seat: number;
            /** @description What is taken. */
            cards: components["schemas"]["Cards"];
            /** @description What did not fit, or the Yard lacked. */
            lost: components["schemas"]["Cards"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Start on a Launch Pad, which also places everyone else (TX-4, TX-5). */
        ChoosePadCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "choose_pad";
            /** @description The id of the pad. */
            pad: string;
        };
        /** @description Accept one offer of Support, or none (TX-40). */
        ChooseSupportCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "choose_support";
            /** @description The seat whose offer you accept, or null to go on without Support. */
            supporter: number | null;
        };
        /** @description Production that one seat is owed. */
        Claim: {
            /** @description The seat that is owed. */
            seat: number;
            /** @description All that the seat produced, of which only a part may fit. */
            cards: components["schemas"]["Cards"];
        };
        /** @description Take back your own offer (TX-94). */
        CloseOfferCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "close_offer";
            /** @description The offer's `number` in the view. If that offer has ended, the command is refused as stale. */
            offer: number;
        };
        /** @description A move in Terra Proxima. */
        Command: components["schemas"]["ChoosePadCommand"] | components["schemas"]["RollCommand"] | components["schemas"]["TakeProductionCommand"] | components["schemas"]["DiscardCommand"] | components["schemas"]["StealPlanetaryCommand"] | components["schemas"]["StealLunarCommand"] | components["schemas"]["SkipStealCommand"] | components["schemas"]["PayMoveCommand"] | components["schemas"]["FlyCommand"] | components["schemas"]["TradeWithYardCommand"] | components["schemas"]["PlayPlusOneCommand"] | components["schemas"]["JettisonCommand"] | components["schemas"]["OfferTradeCommand"] | components["schemas"]["AcceptTradeCommand"] | components["schemas"]["DeclineTradeCommand"] | components["schemas"]["CloseOfferCommand"] | components["schemas"]["WaiveOffersCommand"] | components["schemas"]["BuildBaseCommand"] | components["schemas"]["BuildScoutCommand"] | components["schemas"]["BuyResearchCommand"] | components["schemas"]["PayRepairCommand"] | components["schemas"]["DeclareAttackCommand"] | components["schemas"]["OfferSupportCommand"] | components["schemas"]["DeclineSupportCommand"] | components["schemas"]["RetractSupportCommand"] | components["schemas"]["ChooseSupportCommand"] | components["schemas"]["PlayDefenseCommand"] | components["schemas"]["DeclineDefenseCommand"] | components["schemas"]["WithdrawAttackCommand"] | components["schemas"]["RollAttackCommand"] | components["schemas"]["ForfeitCommand"] | components["schemas"]["RetreatCommand"] | components["schemas"]["TakeRewardCommand"] | components["schemas"]["SkipFollowUpCommand"] | components["schemas"]["UndoCommand"] | components["schemas"]["EndTurnCommand"];
        /** @description The seat's Cruiser lands on Terra Proxima. */
        CruiserLandedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cruiser_landed";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A Cruiser starts on its Launch Pad. */
        CruiserPlacedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cruiser_placed";
            /** @description The seat concerned. */
            seat: number;
            /** @description The id of the pad. */
            pad: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Open an Attack, or the second Attack on two stacked pieces (TX-38, TX-52). */
        DeclareAttackCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "declare_attack";
            /** @description The id of your attacking Ship. */
            ship: string;
            /** @description The id of an opponent's Ship or Base. */
            target: string;
        };
        /** @description Keep the Defense card (TX-42). */
        DeclineDefenseCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "decline_defense";
            /** @description The Attack's `number` in the view. If that Attack has moved on, the command is refused as stale. */
            attack: number;
        };
        /** @description Offer no Support (TX-40). */
        DeclineSupportCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "decline_support";
            /** @description The Attack's `number` in the view. If that Attack has moved on, the command is refused as stale. */
            attack: number;
        };
        /** @description Turn down an offer that is made to you (TX-27). */
        DeclineTradeCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "decline_trade";
            /** @description The offer's `number` in the view. If that offer has ended, the command is refused as stale. */
            offer: number;
        };
        /** @description The defender keeps the Defense card. */
        DefenseDeclinedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "defense_declined";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The defender plays the Defense card. */
        DefensePlayedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "defense_played";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Pay for an EMP that backfired (TX-17). */
        DiscardCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "discard";
            /** @description Two of your Planetary cards. */
            cards: components["schemas"]["CardsInput"];
        };
        /** @description The roller's double backfires, and they return both EMP tokens. */
        EmpBackfiredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "emp_backfired";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The roller's double succeeds, and they take an EMP token. */
        EmpSucceededEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "emp_succeeded";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Pass play clockwise (TX-7). */
        EndTurnCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "end_turn";
        };
        /** @description A fact in Terra Proxima. Whatever is secret from the viewer is null. */
        Event: components["schemas"]["SuppliesDealtEvent"] | components["schemas"]["StartRolledEvent"] | components["schemas"]["FirstPlayerChosenEvent"] | components["schemas"]["CruiserPlacedEvent"] | components["schemas"]["RepairDealtEvent"] | components["schemas"]["TurnBeganEvent"] | components["schemas"]["ActionPhaseBeganEvent"] | components["schemas"]["ActionUndoneEvent"] | components["schemas"]["TurnEndedEvent"] | components["schemas"]["RaceWonEvent"] | components["schemas"]["RoundLimitReachedEvent"] | components["schemas"]["ProductionRolledEvent"] | components["schemas"]["ProductionHeldEvent"] | components["schemas"]["CardsProducedEvent"] | components["schemas"]["EmpSucceededEvent"] | components["schemas"]["EmpBackfiredEvent"] | components["schemas"]["StealOpenedEvent"] | components["schemas"]["PlanetaryStolenEvent"] | components["schemas"]["LunarStolenEvent"] | components["schemas"]["StealSkippedEvent"] | components["schemas"]["FreeMoveGrantedEvent"] | components["schemas"]["MovePaidEvent"] | components["schemas"]["ShipMovedEvent"] | components["schemas"]["CruiserLandedEvent"] | components["schemas"]["YardTradedEvent"] | components["schemas"]["PlusOnePlayedEvent"] | components["schemas"]["CardsJettisonedEvent"] | components["schemas"]["TradeOfferedEvent"] | components["schemas"]["TradeAcceptedEvent"] | components["schemas"]["TradeDeclinedEvent"] | components["schemas"]["OfferClosedEvent"] | components["schemas"]["PendingOfferMadeEvent"] | components["schemas"]["PendingOfferEndedEvent"] | components["schemas"]["OffersWaivedEvent"] | components["schemas"]["PieceBuiltEvent"] | components["schemas"]["ResearchEarnedEvent"] | components["schemas"]["RepairPaidEvent"] | components["schemas"]["AttackDeclaredEvent"] | components["schemas"]["AttackPausedEvent"] | components["schemas"]["SupportOfferedEvent"] | components["schemas"]["SupportDeclinedEvent"] | components["schemas"]["SupportRetractedEvent"] | components["schemas"]["SupportChosenEvent"] | components["schemas"]["DefensePlayedEvent"] | components["schemas"]["DefenseDeclinedEvent"] | components["schemas"]["AttackWithdrawnEvent"] | components["schemas"]["AttackResolvedEvent"] | components["schemas"]["CardsForfeitedEvent"] | components["schemas"]["LootTakenEvent"] | components["schemas"]["ShipRetreatedEvent"] | components["schemas"]["RewardTakenEvent"] | components["schemas"]["AttackEndedEvent"];
        /** @description The seat goes first. */
        FirstPlayerChosenEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "first_player_chosen";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Fly a Ship on steps that are paid for. Flying to Terra Proxima lands (TX-23 to TX-26). */
        FlyCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "fly";
            /** @description The id of one of your Ships. */
            ship: string;
            /** @description The id of the space to stop on. The server chooses the route. */
            to: string;
        };
        /** @description Give up cards as the loser of an Attack (TX-46, TX-49). */
        ForfeitCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "forfeit";
            /** @description One Planetary card or two matching Lunar cards or, lacking those, any two Lunar cards. */
            cards: components["schemas"]["CardsInput"];
        };
        /** @description A stranded seat gets their first Move free (TX-92). */
        FreeMoveGrantedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "free_move_granted";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /**
         * @description A barrier, valued at the Research Tokens that open it (TX-25).
         * @enum {integer}
         */
        Gate: 0 | 1 | 3 | 7;
        /** @description One side of a trade between allies. */
        Handover: {
            /** @description The seat that gave the cards. */
            giver: number;
            /** @description The seat that got them. */
            receiver: number;
            /** @description What changed hands. */
            cards: components["schemas"]["Cards"];
        };
        /** @description Return cards to the Yard, to make room (TX-31). */
        JettisonCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "jettison";
            /** @description Any of your cards. A prompt lists them one at a time. */
            cards: components["schemas"]["CardsInput"];
        };
        /** @description A Research Token that opens a barrier, and was bought after the turn's first Move (TX-26, TX-73). */
        LateToken: {
            /** @description The tokens that the seat then held: 1, 3 or 7. */
            total: number;
            /** @description The steps that the Cruiser had flown in this turn when the token was bought. */
            flown: number;
            /** @description The same for each Move paid since. It is null if the Cruiser had not moved. */
            flown_at_moves: (number | null)[];
            /** @description The same for the flight that passed the barrier. It is null until then. */
            flown_at_crossing: number | null;
        };
        /** @description The winning attacker takes loot from the Yard. */
        LootTakenEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "loot_taken";
            /** @description The seat concerned. */
            seat: number;
            /** @description What is taken. */
            cards: components["schemas"]["Cards"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The roller steals one Lunar card. */
        LunarStolenEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "lunar_stolen";
            /** @description The seat concerned. */
            seat: number;
            /** @description The seat that is robbed. */
            victim: number;
            /** @description The card. */
            material: components["schemas"]["Material"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @enum {string} */
        Material: "drinking_water" | "food" | "fuel" | "medicine" | "metal" | "ore" | "organics" | "oxygen" | "water";
        /** @description A Move is paid for. */
        MovePaidEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "move_paid";
            /** @description The seat concerned. */
            seat: number;
            /** @description The payment. */
            cards: components["schemas"]["Cards"];
            /** @description The Ship that gets the steps. It is null for the first Move, which serves all. */
            ship: string | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description An offer of a trade. */
        Offer: {
            /** @description What an answer names as its `offer`. It counts from 1 over the match. */
            number: number;
            /** @description The seat that made it. */
            by: number;
            /** @description The seat that may accept it. */
            to: number;
            /** @description What `by` would give. */
            give: components["schemas"]["Cards"];
            /** @description What `by` would get. */
            take: components["schemas"]["Cards"];
        };
        /** @description The seat takes back their offer that the turn was waiting on. */
        OfferClosedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "offer_closed";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @enum {string} */
        OfferEnding: "closed" | "declined" | "lapsed";
        /** @description Offer to add 1 to the attacker's die (TX-40). */
        OfferSupportCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "offer_support";
            /** @description The Attack's `number` in the view. If that Attack has moved on, the command is refused as stale. */
            attack: number;
            /** @description One Planetary card or two matching Lunar cards, which you lose if the Attack loses. */
            wager: components["schemas"]["CardsInput"];
        };
        /** @description Offer another player a trade, or make a counter-offer (TX-27). */
        OfferTradeCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "offer_trade";
            /** @description The seat to trade with. */
            to: number;
            /** @description Your cards that they would get. */
            give: components["schemas"]["CardsInput"];
            /** @description Their cards that you would get. */
            take: components["schemas"]["CardsInput"];
        };
        /** @description A waiting seat will open no offer in this turn. */
        OffersWaivedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "offers_waived";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        Options: {
            /** @description Allied Mode: 2 teams with 4 or 6 seats, or 3 teams with 6 (TX-57). */
            teams: (2 | 3) | null;
            /** @description House rule: a stranded player's first Move is free (TX-92). */
            free_move_when_stranded: boolean;
            /** @description House rule: this many rounds without a winner is a draw (TX-93). */
            round_limit: number;
            /** @description House rule: the most trade offers by a player in a turn (TX-96). */
            offers_per_turn: number;
            /** @description House rule: the most undos in one turn (TX-96). */
            undos_per_turn: number;
            /** @description Waiting players may offer trades to the player whose turn it is (TX-27). */
            offers_out_of_turn: boolean;
        };
        OptionsInput: {
            /**
             * @description Allied Mode: 2 teams with 4 or 6 seats, or 3 teams with 6 (TX-57).
             * @default null
             */
            teams?: (2 | 3) | null;
            /**
             * @description House rule: a stranded player's first Move is free (TX-92).
             * @default true
             */
            free_move_when_stranded?: boolean;
            /**
             * @description House rule: this many rounds without a winner is a draw (TX-93).
             * @default 200
             */
            round_limit?: number;
            /**
             * @description House rule: the most trade offers by a player in a turn (TX-96).
             * @default 10
             */
            offers_per_turn?: number;
            /**
             * @description House rule: the most undos in one turn (TX-96).
             * @default 20
             */
            undos_per_turn?: number;
            /**
             * @description Waiting players may offer trades to the player whose turn it is (TX-27).
             * @default false
             */
            offers_out_of_turn?: boolean;
        };
        /** @enum {string} */
        Outcome: "loss" | "tie" | "win";
        /** @description Pay for a Move, which gives steps to fly (TX-18 to TX-21). */
        PayMoveCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "pay_move";
            /** @description One Planetary card, two matching Lunar cards, or one Lunar card of each type. */
            cards: components["schemas"]["CardsInput"];
            /**
             * @description The Ship that gets a second or third Move. It is null or left out for the first, which serves all.
             * @default null
             */
            ship?: string | null;
        };
        /** @description Pay four cards of your Repair card's material (TX-37). */
        PayRepairCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "pay_repair";
        };
        /** @description Production that is still owed. */
        Payout: {
            /** @description The roller's first, and then clockwise. */
            claims: components["schemas"]["Claim"][];
            /** @description Whether the Yard is short, so that only the first claim may be met now. */
            in_order: boolean;
        };
        /** @enum {string} */
        Penalty: "backfire" | "defeat" | "wager";
        /** @description The seat's pending offer ends without a trade. Those left when the turn ends have no such event. */
        PendingOfferEndedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "pending_offer_ended";
            /** @description The seat concerned. */
            seat: number;
            /** @description The offer's number. */
            offer: number;
            /** @description Whether the active seat `declined` it, the maker `closed` it, or it `lapsed` (TX-95). */
            ending: components["schemas"]["OfferEnding"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A waiting seat makes an offer, and the turn goes on. It needs the option `offers_out_of_turn`. */
        PendingOfferMadeEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "pending_offer_made";
            /** @description The seat concerned. */
            seat: number;
            /** @description The offer's number. */
            offer: number;
            /** @description The active seat. */
            to: number;
            /** @description What the maker would give. */
            give: components["schemas"]["Cards"];
            /** @description What the maker would get. */
            take: components["schemas"]["Cards"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @enum {string} */
        Phase: "action" | "attack" | "backfire" | "over" | "production" | "roll" | "setup" | "steal" | "trade";
        /** @description A Ship or a Base on the board. */
        Piece: {
            /** @description The seat that owns it. */
            owner: number;
            /** @description `cruiser` or `scout`, which are Ships, or `base`. */
            kind: components["schemas"]["PieceKind"];
            /** @description The id of its space. */
            space: string;
        };
        /** @description A seat builds their Base or a Scout. */
        PieceBuiltEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "piece_built";
            /** @description The seat concerned. */
            seat: number;
            /** @description The id of the new piece. */
            piece: string;
            /** @description `base` or `scout`. */
            kind: components["schemas"]["PieceKind"];
            /** @description The id of its space. */
            at: string;
            /** @description The price paid. */
            cards: components["schemas"]["Cards"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @enum {string} */
        PieceKind: "base" | "cruiser" | "scout";
        /** @description The roller steals a random Planetary card. */
        PlanetaryStolenEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "planetary_stolen";
            /** @description The seat concerned. */
            seat: number;
            /** @description The seat that is robbed. */
            victim: number;
            /** @description The card. It is null for everyone but thief and victim. */
            material: components["schemas"]["Material"] | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Play the Defense card (TX-42). */
        PlayDefenseCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "play_defense";
            /** @description The Attack's `number` in the view. If that Attack has moved on, the command is refused as stale. */
            attack: number;
        };
        /** @description Spend your Plus One card (TX-30). */
        PlayPlusOneCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "play_plus_one";
            /** @description The material of the one Planetary card that you get. */
            take: components["schemas"]["Material"];
        };
        /** @description What everyone knows of one seat. */
        PlayerView: {
            /** @description The Lunar cards in hand. */
            lunar: components["schemas"]["Cards"];
            /** @description The number of Planetary cards in hand. */
            planetary_count: number;
            /** @description The Planetary cards in hand. It is null until the game is over. */
            planetary: components["schemas"]["Cards"] | null;
            /** @description The number of Research Tokens. */
            research: number;
            /** @description The number of EMP tokens. With two, the seat's next double backfires. */
            emp: number;
            /** @description Whether Plus One is unused. */
            plus_one: boolean;
            /** @description Whether the player, or their team, still has the Defense card. */
            defense_card: boolean;
            /** @description Whether the Repair is paid. */
            repaired: boolean;
            /** @description The Repair's material. It is null unless the Repair is paid or the game is over. */
            repair: components["schemas"]["Material"] | null;
            /** @description Whether the Cruiser is on Terra Proxima. */
            landed: boolean;
        };
        /** @description A seat spends Plus One. */
        PlusOnePlayedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "plus_one_played";
            /** @description The seat concerned. */
            seat: number;
            /** @description The one card that the seat gets. */
            take: components["schemas"]["Material"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description What only one seat knows, until the game is over. */
        PrivateView: {
            /** @description All of the seat's cards, Lunar and Planetary. */
            hand: components["schemas"]["Cards"];
            /** @description The material of the seat's Repair card. It is null until that is dealt. */
            repair: components["schemas"]["Material"] | null;
        };
        /** @description Production waits for choices. */
        ProductionHeldEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "production_held";
            /** @description What each seat is still owed. */
            claims: components["schemas"]["Claim"][];
            /** @description Whether the Yard is short, so that the claims are met one at a time. */
            in_order: boolean;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The active seat rolls for production. */
        ProductionRolledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "production_rolled";
            /** @description The seat concerned. */
            seat: number;
            /** @description The two dice. */
            dice: number[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description What everyone may know. */
        PublicView: {
            /** @description The round, from 1. It is 0 during setup. */
            round: number;
            /** @description The seat that opens each round. It is null before the match starts. */
            first: number | null;
            /** @description The seat whose turn it is. It is null before the start and after the end. */
            active: number | null;
            /** @description `setup`, `roll`, `backfire`, `production`, `steal`, `action`, `trade`, `attack` or `over`. */
            phase: components["schemas"]["Phase"];
            /** @description An item for each seat. */
            players: components["schemas"]["PlayerView"][];
            /** @description Every piece on the board, by its id. */
            pieces: {
                [key: string]: components["schemas"]["Piece"];
            };
            /** @description The bank. */
            yard: components["schemas"]["YardView"];
            /** @description The turn so far. */
            turn: components["schemas"]["TurnView"];
            /** @description Production that waits for choices, or null. */
            payout: components["schemas"]["Payout"] | null;
            /** @description The trade offer that the turn is waiting on, or null. */
            offer: components["schemas"]["Offer"] | null;
            /** @description The Attack that is under way, or null. */
            attack: components["schemas"]["Attack"] | null;
        };
        /** @description The race ends with a landing. */
        RaceWonEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "race_won";
            /** @description The winning seat, or the seats of the winning team. */
            winners: number[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat is dealt their Repair card. */
        RepairDealtEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "repair_dealt";
            /** @description The seat concerned. */
            seat: number;
            /** @description What the Repair costs four of. It is null for everyone but the holder. */
            material: components["schemas"]["Material"] | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat pays for their Repair. */
        RepairPaidEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "repair_paid";
            /** @description The seat concerned. */
            seat: number;
            /** @description The price paid. */
            cards: components["schemas"]["Cards"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat buys a Research Token. */
        ResearchEarnedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "research_earned";
            /** @description The seat concerned. */
            seat: number;
            /** @description The price paid. */
            cards: components["schemas"]["Cards"];
            /** @description The tokens that the seat now holds. */
            total: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Take back your offer of Support, whether or not it was chosen (TX-42). */
        RetractSupportCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "retract_support";
            /** @description The Attack's `number` in the view. If that Attack has moved on, the command is refused as stale. */
            attack: number;
        };
        /** @description Move your beaten Ship away (TX-47). */
        RetreatCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "retreat";
            /** @description The id of an adjacent Empty Space that holds no piece. */
            to: string;
        };
        /** @description A supporter or a defender takes a reward from the Yard. */
        RewardTakenEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "reward_taken";
            /** @description The seat concerned. */
            seat: number;
            /** @description What is taken. */
            cards: components["schemas"]["Cards"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Roll both sides' dice (TX-44). */
        RollAttackCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "roll_attack";
        };
        /** @description Roll two dice for production (TX-11). */
        RollCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "roll";
        };
        /** @description The match is drawn (TX-93). */
        RoundLimitReachedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "round_limit_reached";
            /** @description The number of rounds played. */
            rounds: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A Ship flies. */
        ShipMovedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_moved";
            /** @description The seat concerned. */
            seat: number;
            /** @description The id of the Ship. */
            ship: string;
            /** @description The space that it left. */
            origin: string;
            /** @description The spaces entered, ending at the destination. Two in a row that do not touch are a wormhole jump. */
            path: string[];
            /** @description The steps spent. */
            steps: number;
            /** @description The highest barrier passed, as the Research Tokens that it needs: 0, 1, 3 or 7. */
            gate: components["schemas"]["Gate"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The defender's beaten Ship retreats. */
        ShipRetreatedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_retreated";
            /** @description The seat concerned. */
            seat: number;
            /** @description The id of the Ship. */
            ship: string;
            /** @description The id of its new space. */
            to: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Make no second Attack (TX-52). */
        SkipFollowUpCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "skip_follow_up";
        };
        /** @description Steal nothing after your EMP (TX-16). */
        SkipStealCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "skip_steal";
        };
        /** @enum {string} */
        Stage: "defense" | "dice" | "follow_up" | "forfeit" | "retreat" | "reward" | "support";
        /** @description A seat rolls for first place. */
        StartRolledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "start_rolled";
            /** @description The seat concerned. */
            seat: number;
            /** @description The two dice. */
            dice: number[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Steal one or two Lunar cards after your EMP (TX-16, TX-82). */
        StealLunarCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "steal_lunar";
            /** @description An item for each card, in any order. */
            cards: components["schemas"]["TheftInput"][];
        };
        /** @description The roller may steal. */
        StealOpenedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "steal_opened";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Steal a random Planetary card after your EMP (TX-16). */
        StealPlanetaryCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "steal_planetary";
            /** @description The seat to rob. */
            victim: number;
        };
        /** @description The roller steals nothing. */
        StealSkippedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "steal_skipped";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A player gets their starting cards, with Plus One and their side's Defense card. */
        SuppliesDealtEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "supplies_dealt";
            /** @description The seat concerned. */
            seat: number;
            /** @description The material cards. */
            cards: components["schemas"]["Cards"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The attacker settles Support. */
        SupportChosenEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "support_chosen";
            /** @description The seat concerned. */
            seat: number;
            /** @description The seat whose offer is accepted, or null for none. */
            supporter: number | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat offers no Support. */
        SupportDeclinedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "support_declined";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat offers Support. */
        SupportOfferedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "support_offered";
            /** @description The seat concerned. */
            seat: number;
            /** @description What the seat would lose with the Attack. */
            wager: components["schemas"]["Cards"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat takes back their offer of Support. */
        SupportRetractedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "support_retracted";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Choose from a production that does not all fit in your hand (TX-14). */
        TakeProductionCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "take_production";
            /** @description What to take, which must be as much as fits. */
            cards: components["schemas"]["CardsInput"];
        };
        /** @description Take the reward of a winning supporter, or of a Defense card that won (TX-48, TX-50). */
        TakeRewardCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "take_reward";
            /** @description One Planetary card or two matching Lunar cards, as far as they fit and the Yard has them. */
            cards: components["schemas"]["CardsInput"];
        };
        /** @description One Lunar card to steal. */
        TheftInput: {
            /** @description The seat that holds the card. */
            victim: number;
            /** @description A Lunar material. */
            material: components["schemas"]["Material"];
        };
        /** @description A seat accepts an offer, and the cards change hands. */
        TradeAcceptedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "trade_accepted";
            /** @description The seat concerned. */
            seat: number;
            /** @description The seat that made the offer. */
            partner: number;
            /** @description What the accepting seat gives. */
            give: components["schemas"]["Cards"];
            /** @description What the accepting seat gets. */
            take: components["schemas"]["Cards"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The seat turns down the offer that the turn was waiting on. */
        TradeDeclinedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "trade_declined";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat makes an offer or a counter-offer, and the turn waits for the answer. */
        TradeOfferedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "trade_offered";
            /** @description The seat concerned. */
            seat: number;
            /** @description The offer's number. */
            offer: number;
            /** @description The seat that is to answer. */
            to: number;
            /** @description What the maker would give. */
            give: components["schemas"]["Cards"];
            /** @description What the maker would get. */
            take: components["schemas"]["Cards"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Swap cards with the Salvage Yard (TX-28, TX-29). */
        TradeWithYardCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "trade_with_yard";
            /** @description Two matching Lunar cards, or three matching Planetary cards. */
            give: components["schemas"]["CardsInput"];
            /** @description The material of the one Planetary card that you get. */
            take: components["schemas"]["Material"];
        };
        /** @description A turn starts. */
        TurnBeganEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "turn_began";
            /** @description The seat concerned. */
            seat: number;
            /** @description The round, from 1. */
            round: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The turn is over. */
        TurnEndedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "turn_ended";
            /** @description The seat concerned. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description What has happened in this turn. */
        TurnView: {
            /** @description The two production dice, or null if they are not rolled. */
            roll: number[] | null;
            /** @description For each Move so far, the Ship that it serves. It is null for the first, which serves all. */
            moves: (string | null)[];
            /** @description By Ship, the steps left, once a Move is paid. A crossing on a new token may have fewer (TX-73). */
            steps: {
                [key: string]: number;
            };
            /** @description Whether the turn's one piece is built. */
            built: boolean;
            /** @description Whether an Attack has been rolled. */
            attacked: boolean;
            /** @description Whether an Attack was won, which allows a third Move. */
            won_attack: boolean;
            /** @description The targets that the active seat has withdrawn from (TX-88). */
            spared: string[];
            /** @description How many trade offers have been made, by anyone. */
            offers: number;
            /** @description How many undos have been used (TX-96). */
            undos: number;
            /** @description What allies have traded (TX-62, TX-63). */
            ally_handovers: components["schemas"]["Handover"][];
            /** @description The seat that made each trade offer so far (TX-96). */
            offered_by: number[];
            /** @description The open offers of waiting seats to the active seat, oldest first (TX-27). */
            pending_offers: components["schemas"]["Offer"][];
            /** @description The Attacks that were called off (TX-88). */
            withdrawals: components["schemas"]["Withdrawal"][];
            /** @description By Ship that has moved, the steps that it has flown. */
            flown: {
                [key: string]: number;
            };
            /** @description How many of the Moves can no longer be undone, nor the flights on them (TX-55). */
            locked_moves: number;
            /** @description The tokens that limit a crossing in this turn (TX-73). */
            late_tokens: components["schemas"]["LateToken"][];
            /** @description The Ships that must take a step or attack before their next jump (TX-96). */
            just_jumped: string[];
            /** @description The Ship that lost an Attack, and stops for the turn (TX-49). */
            stopped: string | null;
            /** @description The waiting seats that have offers left, and have not waived them (TX-27). */
            may_offer: number[];
        };
        /** @description Take back your newest action (TX-53 to TX-55, TX-89). */
        UndoCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "undo";
        };
        /** @description What a viewer sees of the table in Terra Proxima. */
        View: {
            /** @description The same for every viewer. */
            public: components["schemas"]["PublicView"];
            /** @description By seat. It is null where the viewer may not look, or nothing is hidden. */
            private: (components["schemas"]["PrivateView"] | null)[];
        };
        /** @description An offer of Support. */
        Wager: {
            /** @description The seat that offers. */
            seat: number;
            /** @description What is at stake. The cards stay in the hand unless they are lost (TX-80). */
            cards: components["schemas"]["Cards"];
        };
        /** @description Close your `waiting` prompt for the rest of this turn (TX-27). */
        WaiveOffersCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "waive_offers";
        };
        /** @description Call off your Attack before the dice (TX-43, TX-88). */
        WithdrawAttackCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "withdraw_attack";
        };
        /** @description An Attack that was called off. */
        Withdrawal: {
            /** @description The id of the attacking Ship. */
            ship: string;
            /** @description The id of the piece that was attacked. */
            target: string;
        };
        /** @description A seat trades with the Yard. */
        YardTradedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "yard_traded";
            /** @description The seat concerned. */
            seat: number;
            /** @description What the Yard gets. */
            give: components["schemas"]["Cards"];
            /** @description The one card that the seat gets. */
            take: components["schemas"]["Material"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description What the Salvage Yard holds. */
        YardView: {
            /** @description Its material cards. */
            cards: components["schemas"]["Cards"];
            /** @description The number of Research Tokens. */
            research: number;
            /** @description The number of EMP tokens. */
            emp: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type AcceptTradeCommand = components['schemas']['AcceptTradeCommand'];
export type ActionPhaseBeganEvent = components['schemas']['ActionPhaseBeganEvent'];
export type ActionType = components['schemas']['ActionType'];
export type ActionUndoneEvent = components['schemas']['ActionUndoneEvent'];
export type Attack = components['schemas']['Attack'];
export type AttackDeclaredEvent = components['schemas']['AttackDeclaredEvent'];
export type AttackEndedEvent = components['schemas']['AttackEndedEvent'];
export type AttackPausedEvent = components['schemas']['AttackPausedEvent'];
export type AttackResolvedEvent = components['schemas']['AttackResolvedEvent'];
export type AttackWithdrawnEvent = components['schemas']['AttackWithdrawnEvent'];
export type BuildBaseCommand = components['schemas']['BuildBaseCommand'];
export type BuildScoutCommand = components['schemas']['BuildScoutCommand'];
export type BuyResearchCommand = components['schemas']['BuyResearchCommand'];
export type Cards = components['schemas']['Cards'];
export type CardsForfeitedEvent = components['schemas']['CardsForfeitedEvent'];
export type CardsInput = components['schemas']['CardsInput'];
export type CardsJettisonedEvent = components['schemas']['CardsJettisonedEvent'];
export type CardsProducedEvent = components['schemas']['CardsProducedEvent'];
export type ChoosePadCommand = components['schemas']['ChoosePadCommand'];
export type ChooseSupportCommand = components['schemas']['ChooseSupportCommand'];
export type Claim = components['schemas']['Claim'];
export type CloseOfferCommand = components['schemas']['CloseOfferCommand'];
export type Command = components['schemas']['Command'];
export type CruiserLandedEvent = components['schemas']['CruiserLandedEvent'];
export type CruiserPlacedEvent = components['schemas']['CruiserPlacedEvent'];
export type DeclareAttackCommand = components['schemas']['DeclareAttackCommand'];
export type DeclineDefenseCommand = components['schemas']['DeclineDefenseCommand'];
export type DeclineSupportCommand = components['schemas']['DeclineSupportCommand'];
export type DeclineTradeCommand = components['schemas']['DeclineTradeCommand'];
export type DefenseDeclinedEvent = components['schemas']['DefenseDeclinedEvent'];
export type DefensePlayedEvent = components['schemas']['DefensePlayedEvent'];
export type DiscardCommand = components['schemas']['DiscardCommand'];
export type EmpBackfiredEvent = components['schemas']['EmpBackfiredEvent'];
export type EmpSucceededEvent = components['schemas']['EmpSucceededEvent'];
export type EndTurnCommand = components['schemas']['EndTurnCommand'];
export type Event = components['schemas']['Event'];
export type FirstPlayerChosenEvent = components['schemas']['FirstPlayerChosenEvent'];
export type FlyCommand = components['schemas']['FlyCommand'];
export type ForfeitCommand = components['schemas']['ForfeitCommand'];
export type FreeMoveGrantedEvent = components['schemas']['FreeMoveGrantedEvent'];
export type Gate = components['schemas']['Gate'];
export type Handover = components['schemas']['Handover'];
export type JettisonCommand = components['schemas']['JettisonCommand'];
export type LateToken = components['schemas']['LateToken'];
export type LootTakenEvent = components['schemas']['LootTakenEvent'];
export type LunarStolenEvent = components['schemas']['LunarStolenEvent'];
export type Material = components['schemas']['Material'];
export type MovePaidEvent = components['schemas']['MovePaidEvent'];
export type Offer = components['schemas']['Offer'];
export type OfferClosedEvent = components['schemas']['OfferClosedEvent'];
export type OfferEnding = components['schemas']['OfferEnding'];
export type OfferSupportCommand = components['schemas']['OfferSupportCommand'];
export type OfferTradeCommand = components['schemas']['OfferTradeCommand'];
export type OffersWaivedEvent = components['schemas']['OffersWaivedEvent'];
export type Options = components['schemas']['Options'];
export type OptionsInput = components['schemas']['OptionsInput'];
export type Outcome = components['schemas']['Outcome'];
export type PayMoveCommand = components['schemas']['PayMoveCommand'];
export type PayRepairCommand = components['schemas']['PayRepairCommand'];
export type Payout = components['schemas']['Payout'];
export type Penalty = components['schemas']['Penalty'];
export type PendingOfferEndedEvent = components['schemas']['PendingOfferEndedEvent'];
export type PendingOfferMadeEvent = components['schemas']['PendingOfferMadeEvent'];
export type Phase = components['schemas']['Phase'];
export type Piece = components['schemas']['Piece'];
export type PieceBuiltEvent = components['schemas']['PieceBuiltEvent'];
export type PieceKind = components['schemas']['PieceKind'];
export type PlanetaryStolenEvent = components['schemas']['PlanetaryStolenEvent'];
export type PlayDefenseCommand = components['schemas']['PlayDefenseCommand'];
export type PlayPlusOneCommand = components['schemas']['PlayPlusOneCommand'];
export type PlayerView = components['schemas']['PlayerView'];
export type PlusOnePlayedEvent = components['schemas']['PlusOnePlayedEvent'];
export type PrivateView = components['schemas']['PrivateView'];
export type ProductionHeldEvent = components['schemas']['ProductionHeldEvent'];
export type ProductionRolledEvent = components['schemas']['ProductionRolledEvent'];
export type PublicView = components['schemas']['PublicView'];
export type RaceWonEvent = components['schemas']['RaceWonEvent'];
export type RepairDealtEvent = components['schemas']['RepairDealtEvent'];
export type RepairPaidEvent = components['schemas']['RepairPaidEvent'];
export type ResearchEarnedEvent = components['schemas']['ResearchEarnedEvent'];
export type RetractSupportCommand = components['schemas']['RetractSupportCommand'];
export type RetreatCommand = components['schemas']['RetreatCommand'];
export type RewardTakenEvent = components['schemas']['RewardTakenEvent'];
export type RollAttackCommand = components['schemas']['RollAttackCommand'];
export type RollCommand = components['schemas']['RollCommand'];
export type RoundLimitReachedEvent = components['schemas']['RoundLimitReachedEvent'];
export type ShipMovedEvent = components['schemas']['ShipMovedEvent'];
export type ShipRetreatedEvent = components['schemas']['ShipRetreatedEvent'];
export type SkipFollowUpCommand = components['schemas']['SkipFollowUpCommand'];
export type SkipStealCommand = components['schemas']['SkipStealCommand'];
export type Stage = components['schemas']['Stage'];
export type StartRolledEvent = components['schemas']['StartRolledEvent'];
export type StealLunarCommand = components['schemas']['StealLunarCommand'];
export type StealOpenedEvent = components['schemas']['StealOpenedEvent'];
export type StealPlanetaryCommand = components['schemas']['StealPlanetaryCommand'];
export type StealSkippedEvent = components['schemas']['StealSkippedEvent'];
export type SuppliesDealtEvent = components['schemas']['SuppliesDealtEvent'];
export type SupportChosenEvent = components['schemas']['SupportChosenEvent'];
export type SupportDeclinedEvent = components['schemas']['SupportDeclinedEvent'];
export type SupportOfferedEvent = components['schemas']['SupportOfferedEvent'];
export type SupportRetractedEvent = components['schemas']['SupportRetractedEvent'];
export type TakeProductionCommand = components['schemas']['TakeProductionCommand'];
export type TakeRewardCommand = components['schemas']['TakeRewardCommand'];
export type TheftInput = components['schemas']['TheftInput'];
export type TradeAcceptedEvent = components['schemas']['TradeAcceptedEvent'];
export type TradeDeclinedEvent = components['schemas']['TradeDeclinedEvent'];
export type TradeOfferedEvent = components['schemas']['TradeOfferedEvent'];
export type TradeWithYardCommand = components['schemas']['TradeWithYardCommand'];
export type TurnBeganEvent = components['schemas']['TurnBeganEvent'];
export type TurnEndedEvent = components['schemas']['TurnEndedEvent'];
export type TurnView = components['schemas']['TurnView'];
export type UndoCommand = components['schemas']['UndoCommand'];
export type View = components['schemas']['View'];
export type Wager = components['schemas']['Wager'];
export type WaiveOffersCommand = components['schemas']['WaiveOffersCommand'];
export type WithdrawAttackCommand = components['schemas']['WithdrawAttackCommand'];
export type Withdrawal = components['schemas']['Withdrawal'];
export type YardTradedEvent = components['schemas']['YardTradedEvent'];
export type YardView = components['schemas']['YardView'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
