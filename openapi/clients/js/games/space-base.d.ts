// `make specs` writes this file from openapi/openapi.json. Do not edit it.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description A seat spends charges on an ability. */
        AbilityUsedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ability_used";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The card with the ability. */
            card: string;
            /** @description How many are spent. */
            charges: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Gains sector 13 for a successful forecast (SB-80, SB-81). */
        AcceptForecastCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "accept_forecast";
            /** @description The number whose cube returns. If you have only one cube, it moves to this number instead. */
            cube: number;
        };
        /** @description Takes the dice, and gains their rewards (SB-11). */
        AllocateCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "allocate";
            /** @description The sector of the sum, or the sector of each die. */
            take: components["schemas"]["Take"];
        };
        Arrow: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "arrow";
            /** @description Which neighbouring sector also pays. */
            way: components["schemas"]["Way"];
        };
        /** @description An activation spreads along an arrow. */
        ArrowFollowedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "arrow_followed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The sector that it reaches. */
            sector: number;
            /** @description Whether it reaches the deployed cards, and not the station card. */
            deployed: boolean;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A place in the shipyard. */
        Berth: {
            /** @description The ship there, or null. */
            card: string | null;
            /** @description Whether a patrol token lies on it. */
            token: boolean;
        };
        BonusRoll: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "bonus_roll";
        };
        /** @description A seat is owed a bonus roll. */
        BonusRollEarnedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "bonus_roll_earned";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The card or die that gave it. */
            source: string | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat takes a bonus roll. */
        BonusRolledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "bonus_rolled";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The two numbers. */
            dice: number[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        Buy: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "buy";
            /** @description How many extra cards may be bought. */
            count: number;
        };
        /** @description Buys a ship or a colony (SB-6, SB-27, SB-35). The turn's own buy spends all your credits. */
        BuyCardCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "buy_card";
            /** @description The card. */
            card: string;
            /**
             * @description Where it goes. Leave it out for the printed sector.
             * @default null
             */
            sector?: number | null;
        };
        /** @description Buys a forecast cube at its exact price (SB-82). */
        BuyCubeCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "buy_cube";
            /** @description The buy slot, from 0. */
            slot: number;
            /** @description The number to forecast with it. */
            number: number;
        };
        /** @description Spends tokens on a Shy Plutonium die (SB-56). */
        BuyDieCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "buy_die";
            /** @description A die on the mining station. */
            die: string;
        };
        BuyInto: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "buy_into";
            /** @description Whether only a ship may be bought, or a colony too. */
            wares: components["schemas"]["Wares"];
            /** @description The lowest sector that it may go to. */
            first: number;
            /** @description The highest sector that it may go to. */
            last: number;
        };
        /** @description Gives up income for an upgrade (SB-103). */
        BuyUpgradeCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "buy_upgrade";
            /** @description An upgrade in the market. */
            card: string;
        };
        /** @description A card pays. */
        CardActivatedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "card_activated";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The card. */
            card: string;
            /** @description The resources that it gives. */
            gained: components["schemas"]["Haul"];
            /** @description Whether it also gains a charge. */
            charged: boolean;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat buys a ship or a colony. */
        CardBoughtEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "card_bought";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The card. */
            card: string;
            /** @description The credits spent. The turn's own buy takes all of them. */
            paid: number;
            /** @description False for the turn's own buy. */
            extra: boolean;
            /** @description Whether a patrol token came with the card. */
            token: boolean;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A ship is deployed, and loses the charges that no longer fit. */
        CardDeployedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "card_deployed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The ship. */
            card: string;
            /** @description Its sector. */
            sector: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A card becomes a sector's station card. */
        CardStationedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "card_stationed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The card. */
            card: string;
            /** @description The sector. */
            sector: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Two ships trade places. */
        CardsSwappedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cards_swapped";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description One ship. */
            card: string;
            /** @description The other ship. */
            other: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description An effect moves a charge. */
        ChargeMovedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "charge_moved";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The card that loses it. */
            card: string;
            /** @description The card that gains it. */
            to: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description An effect adds a charge. */
        ChargePlacedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "charge_placed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The card that gains it. */
            card: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A decision that a seat has yet to make. */
        Choice: {
            /** @description The kind of its prompt. */
            kind: components["schemas"]["Kind"];
            /**
             * @description Where it comes from.
             * @default {}
             */
            origin?: components["schemas"]["Origin"];
            /**
             * @description The effect that it is about.
             * @default null
             */
            effect?: (components["schemas"]["Gain"] | components["schemas"]["Arrow"] | components["schemas"]["CrossArrow"] | components["schemas"]["BonusRoll"] | components["schemas"]["StoreDie"] | components["schemas"]["PlaceCharge"] | components["schemas"]["MoveCharge"] | components["schemas"]["Cure"] | components["schemas"]["Double"] | components["schemas"]["SetDie"] | components["schemas"]["Reroll"] | components["schemas"]["ShiftSum"] | components["schemas"]["ModifyDie"] | components["schemas"]["LoseVp"] | components["schemas"]["Buy"] | components["schemas"]["BuyInto"] | components["schemas"]["Claim"] | components["schemas"]["SearchDeck"] | components["schemas"]["Overrun"] | components["schemas"]["EachPlayer"] | components["schemas"]["Win"] | components["schemas"]["SwapSectors"] | components["schemas"]["Exchange"] | components["schemas"]["SwapStationDeployed"] | components["schemas"]["MoveDeployed"] | components["schemas"]["DeployAny"] | components["schemas"]["PrivateRoll"] | components["schemas"]["PostponeEnd"] | components["schemas"]["ChooseOne"] | components["schemas"]["May"] | components["schemas"]["IfExactRoll"]) | null;
            /**
             * @description Whether it may be declined.
             * @default false
             */
            optional?: boolean;
        };
        /** @description A seat puts off the first pending decision to use an ability (SB-107). */
        ChoiceDeferredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "choice_deferred";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The kind of its prompt. */
            kind: components["schemas"]["Kind"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat's first pending decision is made. The next events give its effects. */
        ChoiceSettledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "choice_settled";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The kind of its prompt. */
            kind: components["schemas"]["Kind"];
            /** @description Whether it was declined. */
            skipped: boolean;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat has new decisions, which come before any older ones. */
        ChoicesOpenedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "choices_opened";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The decisions, in the order in which they are asked. */
            choices: components["schemas"]["Choice"][];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Names the deck to search (SB-106). */
        ChooseDeckCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "choose_deck";
            /** @description The deck. */
            level: number;
        };
        ChooseOne: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "choose_one";
            /** @description The alternatives. */
            branches: (components["schemas"]["Gain"] | components["schemas"]["Arrow"] | components["schemas"]["CrossArrow"] | components["schemas"]["BonusRoll"] | components["schemas"]["StoreDie"] | components["schemas"]["PlaceCharge"] | components["schemas"]["MoveCharge"] | components["schemas"]["Cure"] | components["schemas"]["Double"] | components["schemas"]["SetDie"] | components["schemas"]["Reroll"] | components["schemas"]["ShiftSum"] | components["schemas"]["ModifyDie"] | components["schemas"]["LoseVp"] | components["schemas"]["Buy"] | components["schemas"]["BuyInto"] | components["schemas"]["Claim"] | components["schemas"]["SearchDeck"] | components["schemas"]["Overrun"] | components["schemas"]["EachPlayer"] | components["schemas"]["Win"] | components["schemas"]["SwapSectors"] | components["schemas"]["Exchange"] | components["schemas"]["SwapStationDeployed"] | components["schemas"]["MoveDeployed"] | components["schemas"]["DeployAny"] | components["schemas"]["PrivateRoll"] | components["schemas"]["PostponeEnd"] | components["schemas"]["ChooseOne"] | components["schemas"]["May"] | components["schemas"]["IfExactRoll"])[][];
        };
        /** @description Takes one of a reward's alternatives. */
        ChooseRewardCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "choose_reward";
            /** @description Which one, counted from 0. */
            branch: number;
        };
        Claim: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "claim";
            /** @description The most ships that may be taken. */
            count: number;
            /** @description Their row of the shipyard. */
            level: number;
        };
        /** @description Takes a ship for free (SB-29, SB-106). */
        ClaimCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "claim";
            /** @description The ship. */
            card: string;
            /**
             * @description Where it goes. Leave it out for the printed sector.
             * @default null
             */
            sector?: number | null;
        };
        /** @description Gains an allocated sector before you cure (SB-96). */
        CollectCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "collect";
            /** @description The sector. */
            sector: number;
        };
        /** @description The twelve colonies of the match go on offer. */
        ColoniesLaidOutEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "colonies_laid_out";
            /** @description The colonies, from sector 1. */
            cards: string[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A move in Space Base. */
        Command: components["schemas"]["PlaceCubeCommand"] | components["schemas"]["OverrunCommand"] | components["schemas"]["UseAbilityCommand"] | components["schemas"]["PassCommand"] | components["schemas"]["SkipCommand"] | components["schemas"]["SetDieCommand"] | components["schemas"]["RollCommand"] | components["schemas"]["RerollCommand"] | components["schemas"]["KeepDiceCommand"] | components["schemas"]["TakeOwnDiceCommand"] | components["schemas"]["ShiftSumCommand"] | components["schemas"]["ModifyDieCommand"] | components["schemas"]["AllocateCommand"] | components["schemas"]["DoubleSectorCommand"] | components["schemas"]["AcceptForecastCommand"] | components["schemas"]["ChooseRewardCommand"] | components["schemas"]["FollowArrowCommand"] | components["schemas"]["CureCommand"] | components["schemas"]["CollectCommand"] | components["schemas"]["PlaceCardCommand"] | components["schemas"]["PlaceChargeCommand"] | components["schemas"]["MoveChargeCommand"] | components["schemas"]["SwapCardsCommand"] | components["schemas"]["MoveDeployedCommand"] | components["schemas"]["DeployCommand"] | components["schemas"]["ChooseDeckCommand"] | components["schemas"]["ClaimCommand"] | components["schemas"]["BuyCardCommand"] | components["schemas"]["BuyUpgradeCommand"] | components["schemas"]["BuyDieCommand"] | components["schemas"]["BuyCubeCommand"] | components["schemas"]["MoveCubeCommand"] | components["schemas"]["EndTurnCommand"];
        CrossArrow: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cross_arrow";
            /** @description Up leads to deployed cards and down to a station card, in this sector or the next. */
            crossing: components["schemas"]["Crossing"];
        };
        /** @enum {string} */
        Crossing: "down" | "down_right" | "up" | "up_right";
        /** @description A seat buys a forecast cube. */
        CubeBoughtEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cube_bought";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The buy slot, from 0. */
            slot: number;
            /** @description The number that it forecasts. */
            number: number;
            /** @description The credits spent. */
            paid: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A forecast cube changes number. */
        CubeMovedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cube_moved";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The old number. */
            number: number;
            /** @description The new number. */
            to: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat places the first forecast cube. */
        CubePlacedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cube_placed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The number that it forecasts. */
            number: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        Cure: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cure";
        };
        /** @description A seat chooses a sector to cure. The card is revealed once nobody has a prompt. */
        CureBegunEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cure_begun";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The sector. */
            sector: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Reveals a face-down card (SB-96). */
        CureCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cure";
            /** @description The overrun sector. */
            sector: number;
        };
        /** @description A seat searches a deck, which is then shuffled. */
        DeckSearchedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "deck_searched";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The deck. */
            level: number;
            /** @description Its ships with arrows. It is null for other viewers. */
            found: string[] | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        DeployAny: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "deploy_any";
        };
        /** @description Deploys a stationed ship (SB-114). */
        DeployCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "deploy";
            /** @description The ship's sector. */
            sector: number;
        };
        /** @description A sector's deployed cards move one sector to the right. */
        DeployedMovedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "deployed_moved";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The sector that they leave. */
            sector: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat settles how to take the dice. */
        DiceAllocatedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dice_allocated";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description As a sum, or separately. */
            take: components["schemas"]["Take"];
            /** @description The sectors that are to pay, in order. */
            sectors: number[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description One or both dice are rolled again. */
        DiceRerolledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dice_rerolled";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description Both dice, as they now lie. */
            dice: number[];
            /** @description Whether this is the seat's bonus roll, and not the turn's. */
            bonus: boolean;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The turn's roll. */
        DiceRolledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dice_rolled";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The two numbers. Dice that were set come first. */
            dice: number[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat buys a Shy Plutonium die. */
        DieBoughtEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "die_bought";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The die. */
            die: string;
            /** @description The tokens spent. */
            paid: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat gets Shroom Doom's starting die. */
        DieDealtEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "die_dealt";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The die. */
            die: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat turns one die up or down. */
        DieModifiedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "die_modified";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description Both dice, as they now lie. */
            dice: number[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description One die is fixed before the roll. */
        DieSetEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "die_set";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description What it will show. */
            number: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A green die goes on the console until it is used. */
        DieStoredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "die_stored";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The die. */
            die: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        Double: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "double";
        };
        /** @description Has an allocated sector pay again (SB-26). */
        DoubleSectorCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "double_sector";
            /** @description The card whose charge pays for it. */
            card: string;
            /** @description The sector. */
            sector: number;
        };
        /** @description A sector that has yet to pay. */
        Due: {
            /** @description The sector. */
            sector: number;
            /**
             * @description The card that doubled it, if this is the repeat.
             * @default null
             */
            doubler?: string | null;
        };
        EachPlayer: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "each_player";
            /** @description What every player gains. */
            effects: (components["schemas"]["Gain"] | components["schemas"]["Arrow"] | components["schemas"]["CrossArrow"] | components["schemas"]["BonusRoll"] | components["schemas"]["StoreDie"] | components["schemas"]["PlaceCharge"] | components["schemas"]["MoveCharge"] | components["schemas"]["Cure"] | components["schemas"]["Double"] | components["schemas"]["SetDie"] | components["schemas"]["Reroll"] | components["schemas"]["ShiftSum"] | components["schemas"]["ModifyDie"] | components["schemas"]["LoseVp"] | components["schemas"]["Buy"] | components["schemas"]["BuyInto"] | components["schemas"]["Claim"] | components["schemas"]["SearchDeck"] | components["schemas"]["Overrun"] | components["schemas"]["EachPlayer"] | components["schemas"]["Win"] | components["schemas"]["SwapSectors"] | components["schemas"]["Exchange"] | components["schemas"]["SwapStationDeployed"] | components["schemas"]["MoveDeployed"] | components["schemas"]["DeployAny"] | components["schemas"]["PrivateRoll"] | components["schemas"]["PostponeEnd"] | components["schemas"]["ChooseOne"] | components["schemas"]["May"] | components["schemas"]["IfExactRoll"])[];
        };
        /** @description An effect waits to resolve in turn order (SB-121). */
        EffectQueuedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "effect_queued";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The card that it comes from. */
            card: string | null;
            /** @description The effect. */
            effect: components["schemas"]["Gain"] | components["schemas"]["Arrow"] | components["schemas"]["CrossArrow"] | components["schemas"]["BonusRoll"] | components["schemas"]["StoreDie"] | components["schemas"]["PlaceCharge"] | components["schemas"]["MoveCharge"] | components["schemas"]["Cure"] | components["schemas"]["Double"] | components["schemas"]["SetDie"] | components["schemas"]["Reroll"] | components["schemas"]["ShiftSum"] | components["schemas"]["ModifyDie"] | components["schemas"]["LoseVp"] | components["schemas"]["Buy"] | components["schemas"]["BuyInto"] | components["schemas"]["Claim"] | components["schemas"]["SearchDeck"] | components["schemas"]["Overrun"] | components["schemas"]["EachPlayer"] | components["schemas"]["Win"] | components["schemas"]["SwapSectors"] | components["schemas"]["Exchange"] | components["schemas"]["SwapStationDeployed"] | components["schemas"]["MoveDeployed"] | components["schemas"]["DeployAny"] | components["schemas"]["PrivateRoll"] | components["schemas"]["PostponeEnd"] | components["schemas"]["ChooseOne"] | components["schemas"]["May"] | components["schemas"]["IfExactRoll"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat's first queued effect resolves. */
        EffectReachedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "effect_reached";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The card that it comes from. */
            card: string | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A colony cancels the end of the game, and is discarded (SB-105). */
        EndPostponedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "end_postponed";
            /** @description The colony's owner. */
            seat: number;
            /** @description The colony. */
            card: string;
            /** @description The seats whose scores drop. */
            lowered: number[];
            /** @description Their new score. */
            to: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat has reached 40 VP, so this round is the last. */
        EndTriggeredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "end_triggered";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Finishes buying, and ends your turn. */
        EndTurnCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "end_turn";
        };
        /** @enum {string} */
        Ending: "round_limit" | "victory_points" | "win_ability";
        /** @description A fact in Space Base. Whatever is secret from the viewer is null. */
        Event: components["schemas"]["HandDealtEvent"] | components["schemas"]["ShipyardRefilledEvent"] | components["schemas"]["ColoniesLaidOutEvent"] | components["schemas"]["MarketRefilledEvent"] | components["schemas"]["MiningStationRefilledEvent"] | components["schemas"]["DieDealtEvent"] | components["schemas"]["ShipsDrawnEvent"] | components["schemas"]["ShipsReturnedEvent"] | components["schemas"]["PatrolRolledEvent"] | components["schemas"]["ShipsDrawnInSecretEvent"] | components["schemas"]["ShipPickedEvent"] | components["schemas"]["ShipsRevealedEvent"] | components["schemas"]["FirstPlayerChosenEvent"] | components["schemas"]["TurnBeganEvent"] | components["schemas"]["PhaseBeganEvent"] | components["schemas"]["WindowPassedEvent"] | components["schemas"]["IncomeCollectedEvent"] | components["schemas"]["EndTriggeredEvent"] | components["schemas"]["EndPostponedEvent"] | components["schemas"]["TieBreakCalledEvent"] | components["schemas"]["GameEndedEvent"] | components["schemas"]["DieSetEvent"] | components["schemas"]["DiceRolledEvent"] | components["schemas"]["DiceRerolledEvent"] | components["schemas"]["OwnDiceRolledEvent"] | components["schemas"]["PlutoniumRolledEvent"] | components["schemas"]["DieStoredEvent"] | components["schemas"]["BonusRollEarnedEvent"] | components["schemas"]["BonusRolledEvent"] | components["schemas"]["OwnDiceTakenEvent"] | components["schemas"]["StoredDieSpentEvent"] | components["schemas"]["SumShiftedEvent"] | components["schemas"]["DieModifiedEvent"] | components["schemas"]["DiceAllocatedEvent"] | components["schemas"]["SectorDoubledEvent"] | components["schemas"]["RewardsCollectedEvent"] | components["schemas"]["SectorActivatedEvent"] | components["schemas"]["ArrowFollowedEvent"] | components["schemas"]["CardActivatedEvent"] | components["schemas"]["ResourcesGainedEvent"] | components["schemas"]["OngoingAppliedEvent"] | components["schemas"]["VpLostEvent"] | components["schemas"]["AbilityUsedEvent"] | components["schemas"]["ChargePlacedEvent"] | components["schemas"]["ChargeMovedEvent"] | components["schemas"]["ChoicesOpenedEvent"] | components["schemas"]["ChoiceSettledEvent"] | components["schemas"]["ChoiceDeferredEvent"] | components["schemas"]["EffectQueuedEvent"] | components["schemas"]["EffectReachedEvent"] | components["schemas"]["CardBoughtEvent"] | components["schemas"]["ShipClaimedEvent"] | components["schemas"]["DeckSearchedEvent"] | components["schemas"]["UpgradeBoughtEvent"] | components["schemas"]["DieBoughtEvent"] | components["schemas"]["ShoppingEndedEvent"] | components["schemas"]["CardStationedEvent"] | components["schemas"]["CardDeployedEvent"] | components["schemas"]["SectorsSwappedEvent"] | components["schemas"]["CardsSwappedEvent"] | components["schemas"]["DeployedMovedEvent"] | components["schemas"]["CubePlacedEvent"] | components["schemas"]["CubeBoughtEvent"] | components["schemas"]["CubeMovedEvent"] | components["schemas"]["ForecastAcceptedEvent"] | components["schemas"]["TrackAdvancedEvent"] | components["schemas"]["OverrunDrawnEvent"] | components["schemas"]["SectorOverrunEvent"] | components["schemas"]["MissingCardsSeenEvent"] | components["schemas"]["CureBegunEvent"] | components["schemas"]["SectorCuredEvent"];
        Exchange: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "exchange";
        };
        /** @description Set-up ends, and this seat goes first. */
        FirstPlayerChosenEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "first_player_chosen";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Gains the sector that an arrow leads to (SB-15, SB-76). */
        FollowArrowCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "follow_arrow";
            /** @description The sector to gain. */
            sector: number;
            /**
             * @description Stored dice to spend, one for each further step.
             * @default []
             */
            dice?: string[];
        };
        /** @description A seat takes sector 13 for a successful forecast. */
        ForecastAcceptedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "forecast_accepted";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The number whose cube returns. If `slot` is null, the number that the last cube now lies on. */
            cube: number;
            /** @description The buy slot that the cube returns to, from 0, or null for the seat's last cube. */
            slot: number | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        Gain: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "gain";
            /** @description What is gained. */
            resource: components["schemas"]["Resource"];
            /** @description How much. */
            amount: number;
        };
        /** @description The game is over. */
        GameEndedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game_ended";
            /** @description The seats that win. */
            winners: number[];
            /** @description The result's reason. */
            ending: components["schemas"]["Ending"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The story deals ships into a hand (SB-44). */
        HandDealtEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "hand_dealt";
            /** @description Whose hand it is, or null for the hand that everyone shares. */
            seat: number | null;
            /** @description The ships. */
            cards: string[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Resources gained together. Any that is 0 is left out. */
        Haul: {
            /**
             * @description Credits.
             * @default 0
             */
            credits?: number;
            /**
             * @description Income.
             * @default 0
             */
            income?: number;
            /**
             * @description Victory points.
             * @default 0
             */
            vp?: number;
            /**
             * @description Patrol tokens.
             * @default 0
             */
            tokens?: number;
        };
        IfExactRoll: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "if_exact_roll";
            /** @description The number on one die. */
            one: number;
            /** @description The number on the other die. */
            other: number;
            /** @description What that roll adds. */
            effects: (components["schemas"]["Gain"] | components["schemas"]["Arrow"] | components["schemas"]["CrossArrow"] | components["schemas"]["BonusRoll"] | components["schemas"]["StoreDie"] | components["schemas"]["PlaceCharge"] | components["schemas"]["MoveCharge"] | components["schemas"]["Cure"] | components["schemas"]["Double"] | components["schemas"]["SetDie"] | components["schemas"]["Reroll"] | components["schemas"]["ShiftSum"] | components["schemas"]["ModifyDie"] | components["schemas"]["LoseVp"] | components["schemas"]["Buy"] | components["schemas"]["BuyInto"] | components["schemas"]["Claim"] | components["schemas"]["SearchDeck"] | components["schemas"]["Overrun"] | components["schemas"]["EachPlayer"] | components["schemas"]["Win"] | components["schemas"]["SwapSectors"] | components["schemas"]["Exchange"] | components["schemas"]["SwapStationDeployed"] | components["schemas"]["MoveDeployed"] | components["schemas"]["DeployAny"] | components["schemas"]["PrivateRoll"] | components["schemas"]["PostponeEnd"] | components["schemas"]["ChooseOne"] | components["schemas"]["May"] | components["schemas"]["IfExactRoll"])[];
        };
        /** @description The active seat's credits rise to match income. */
        IncomeCollectedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "income_collected";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description How many are added. */
            credits: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Settles the dice without a further reroll. */
        KeepDiceCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "keep_dice";
        };
        /** @enum {string} */
        Kind: "ability" | "allocate" | "arrow" | "buy" | "claim" | "cure" | "deck" | "deploy" | "double" | "exchange" | "extra_buy" | "first_cube" | "forecast" | "light_speed" | "move_charge" | "move_deployed" | "overrun" | "pause" | "place" | "place_charge" | "reroll" | "reward" | "roll" | "search" | "set_die" | "swap_cards";
        LoseVp: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "lose_vp";
            /** @description The VP that each opponent loses. */
            amount: number;
        };
        /** @description New upgrades come to the market. */
        MarketRefilledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "market_refilled";
            /** @description The upgrades. */
            cards: string[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        May: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "optional";
            /** @description What may be gained or declined. */
            effects: (components["schemas"]["Gain"] | components["schemas"]["Arrow"] | components["schemas"]["CrossArrow"] | components["schemas"]["BonusRoll"] | components["schemas"]["StoreDie"] | components["schemas"]["PlaceCharge"] | components["schemas"]["MoveCharge"] | components["schemas"]["Cure"] | components["schemas"]["Double"] | components["schemas"]["SetDie"] | components["schemas"]["Reroll"] | components["schemas"]["ShiftSum"] | components["schemas"]["ModifyDie"] | components["schemas"]["LoseVp"] | components["schemas"]["Buy"] | components["schemas"]["BuyInto"] | components["schemas"]["Claim"] | components["schemas"]["SearchDeck"] | components["schemas"]["Overrun"] | components["schemas"]["EachPlayer"] | components["schemas"]["Win"] | components["schemas"]["SwapSectors"] | components["schemas"]["Exchange"] | components["schemas"]["SwapStationDeployed"] | components["schemas"]["MoveDeployed"] | components["schemas"]["DeployAny"] | components["schemas"]["PrivateRoll"] | components["schemas"]["PostponeEnd"] | components["schemas"]["ChooseOne"] | components["schemas"]["May"] | components["schemas"]["IfExactRoll"])[];
        };
        /** @description The dice on the mining station slide left, and new ones follow them. */
        MiningStationRefilledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "mining_station_refilled";
            /** @description The new dice, from the left. */
            dice: string[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A search shows which of a deck's cards lie face down, though not where. */
        MissingCardsSeenEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "missing_cards_seen";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The deck. */
            level: number;
            /** @description Those that no earlier search showed. It is null for other viewers. */
            cards: string[] | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @enum {string} */
        Mode: "base" | "shroom_doom" | "story" | "terra_proxima";
        ModifyDie: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "modify_die";
        };
        /** @description Turns one of your dice up or down (SB-67). */
        ModifyDieCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "modify_die";
            /** @description The card whose charge pays for it. */
            card: string;
            /** @description 0 is the first die and 1 the second. */
            die: number;
            /** @description 1 or -1. */
            by: number;
        };
        MoveCharge: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "move_charge";
        };
        /** @description Moves a charge (SB-32). */
        MoveChargeCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "move_charge";
            /** @description Your card that loses it. */
            card: string;
            /** @description Your card that gains it. */
            to: string;
        };
        /** @description Moves a forecast cube (SB-82). */
        MoveCubeCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "move_cube";
            /** @description The number that it is on. */
            number: number;
            /** @description Its new number. */
            to: number;
        };
        MoveDeployed: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "move_deployed";
        };
        /** @description Moves a sector's deployed cards one sector to the right (SB-108). */
        MoveDeployedCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "move_deployed";
            /** @description The sector that they leave. */
            sector: number;
        };
        /** @description An orange reward applies before its owner's roll. */
        OngoingAppliedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ongoing_applied";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The card. */
            card: string;
            /** @description The resources that it gives, if any. */
            gained: components["schemas"]["Haul"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        Options: {
            /** @description Which rules and cards are in play. */
            mode: components["schemas"]["Mode"];
            /** @description Start with 15 credits and a choice of six ships. */
            light_speed: boolean;
            /** @description The first and last discovery numbers of the ships that are dealt to hands. */
            hands: number[] | null;
            /** @description After this many rounds the most VP wins. */
            round_limit: number;
            /** @description The most bonus rolls that a seat earns in one turn. */
            bonus_roll_limit: number;
            /** @description The most ability uses and cube moves by a seat in one turn. */
            use_limit: number;
        };
        OptionsInput: {
            /**
             * @description Which rules and cards are in play.
             * @default terra_proxima
             */
            mode?: components["schemas"]["Mode"];
            /**
             * @description Start with 15 credits and a choice of six ships.
             * @default false
             */
            light_speed?: boolean;
            /**
             * @description The first and last discovery numbers of the ships that are dealt to hands.
             * @default null
             */
            hands?: number[] | null;
            /**
             * @description After this many rounds the most VP wins.
             * @default 100
             */
            round_limit?: number;
            /**
             * @description The most bonus rolls that a seat earns in one turn.
             * @default 20
             */
            bonus_roll_limit?: number;
            /**
             * @description The most ability uses and cube moves by a seat in one turn.
             * @default 30
             */
            use_limit?: number;
        };
        /** @description Where an effect comes from. In a chain of rewards, that is also a sector and one of its sides. */
        Origin: {
            /**
             * @description The card.
             * @default null
             */
            card?: string | null;
            /**
             * @description The sector in which it was activated.
             * @default null
             */
            sector?: number | null;
            /**
             * @description Whether its deployed side was activated.
             * @default false
             */
            deployed?: boolean;
        };
        Overrun: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "overrun";
            /** @description The deck that the face-down card comes from. */
            level: number;
        };
        /** @description Places the face-down card that you drew (SB-92). */
        OverrunCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "overrun";
            /** @description The sector to give up. */
            sector: number;
        };
        /** @description A seat takes a face-down card from a deck. */
        OverrunDrawnEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "overrun_drawn";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The deck. */
            level: number;
            /** @description Null, except in version 1 once the match is over. Version 2 picks the card when it is seen. */
            card: string | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat rolls a pair that may be taken instead of the turn's (SB-110). */
        OwnDiceRolledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "own_dice_rolled";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The two numbers. */
            dice: number[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat uses the private pair instead of the turn's roll. */
        OwnDiceTakenEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "own_dice_taken";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description That pair. */
            dice: number[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Closes your ability window. */
        PassCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "pass";
            /**
             * @description Also skips your windows until the next turn or your next charge.
             * @default false
             */
            whole_turn?: boolean;
        };
        /** @description The patrol die is rolled. */
        PatrolRolledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "patrol_rolled";
            /** @description Whether it shows a ship. */
            ship: boolean;
            /** @description The shipyard card that gets a token, or null if none does. */
            card: string | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @enum {string} */
        Phase: "after_buy" | "allocate" | "before_buy" | "before_roll" | "buy" | "over" | "overrun" | "reroll" | "roll" | "setup";
        /** @description A part of the turn starts. */
        PhaseBeganEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "phase_began";
            /** @description Which part. */
            phase: components["schemas"]["Phase"];
            /** @description The seats that act in it. */
            seats: number[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A ship that a seat has chosen to buy at light-speed. */
        Pick: {
            /** @description The ship. */
            card: string;
            /** @description The sector that it will go to. */
            sector: number;
        };
        /** @description How much is left to draw. */
        Piles: {
            /** @description The ships in each deck, from level 1. */
            decks: number[];
            /** @description The cards in the upgrade deck. */
            upgrades: number;
            /** @description The dice in the bag. */
            bag: number;
            /** @description The ships that were put under a deck, for as long as other cards lie above them (SB-6). */
            under: string[];
        };
        /** @description Places the card that the prompt names. */
        PlaceCardCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "place_card";
            /** @description Where it goes. */
            sector: number;
            /**
             * @description Whether to deploy it, and not station it.
             * @default false
             */
            deployed?: boolean;
        };
        PlaceCharge: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "place_charge";
        };
        /** @description Adds a charge (SB-32). */
        PlaceChargeCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "place_charge";
            /** @description Your card that gains it. */
            card: string;
        };
        /** @description Places your first forecast cube (SB-77). */
        PlaceCubeCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "place_cube";
            /** @description The number to forecast. */
            number: number;
        };
        /** @description A seat's console and resources. All of it is public. */
        Player: {
            /** @description They buy cards and forecast cubes. */
            credits: number;
            /** @description Credits rise to this as the seat's turn ends. It also buys upgrades. */
            income: number;
            /** @description Victory points. */
            vp: number;
            /** @description Patrol tokens, which buy Shy Plutonium. */
            tokens: number;
            /** @description Sectors 1 to 12. */
            sectors: components["schemas"]["Sector"][];
            /** @description The board and then the upgrades. It is empty in a mode without sector 13. */
            sector_13: string[];
            /** @description The number of charges on each card that has any. */
            charges: {
                [key: string]: number;
            };
            /** @description Whether each buy slot holds its forecast cube. */
            cubes_for_sale: boolean[];
            /** @description The numbers that have a forecast cube. */
            forecasts: number[];
            /** @description Ships that the story dealt, which cost 2 less. */
            hand: string[];
            /** @description In version 1, the light-speed ships on offer. Later versions have them in the private view. */
            drawn: string[];
            /** @description The Shy Plutonium that the seat rolls. */
            dice: string[];
            /** @description Green dice that are ready to shift a sum. */
            stored_dice: string[];
            /** @description The dice that the seat is using now, or null. */
            roll: components["schemas"]["Roll"] | null;
            /** @description A pair that the seat could take instead, or null. */
            own_dice: number[] | null;
            /** @description How many bonus rolls the seat is owed. */
            bonus_rolls: number;
        };
        /** @description A seat rolls Shy Plutonium. */
        PlutoniumRolledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "plutonium_rolled";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description How many dice were rolled. */
            rolled: number;
            /** @description The dice that show their symbol. */
            showing: string[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        PostponeEnd: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "postpone_end";
        };
        PrivateRoll: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "private_roll";
        };
        /** @description A seat's light-speed choice. It exists only during such a set-up, from rules version 2. */
        PrivateView: {
            /** @description The six ships that the seat drew. */
            drawn: string[];
            /** @description Those that the seat has chosen to buy, in order. */
            picks: components["schemas"]["Pick"][];
            /** @description The credits that those purchases will leave. */
            credits: number;
        };
        /** @description The table. Cards and dice appear by their ids in the pack. */
        PublicView: {
            /** @description The part of the turn. */
            phase: components["schemas"]["Phase"];
            /** @description The round, from 1. It is 0 during set-up. */
            round: number;
            /** @description The seat that starts each round, or null during set-up. */
            first: number | null;
            /** @description The seat whose turn it is, or null during set-up. */
            active: number | null;
            /** @description The turn's dice and purchases. */
            turn: components["schemas"]["Turn"];
            /** @description Whether the end has been triggered. */
            last_round: boolean;
            /** @description Whether a tie has added this round. */
            tie_break: boolean;
            /** @description The consoles, by seat. */
            players: components["schemas"]["Player"][];
            /** @description What is for sale. */
            supply: components["schemas"]["Supply"];
            /** @description How much is left to draw. */
            piles: components["schemas"]["Piles"];
            /** @description Shroom Doom's track, or null in another mode. */
            track: components["schemas"]["TrackView"] | null;
            /** @description Which of an ability's four `squares` applies at this player count. */
            squares_index: number;
            /** @description What is pending in this turn, by seat. */
            work: components["schemas"]["Work"][];
            /** @description How many light-speed ships each seat has picked in secret. It is empty at any other time. */
            picked: number[];
        };
        /** @description An effect that resolves later, in turn order (SB-121). */
        Queued: {
            /** @description The card that it comes from. */
            card: string | null;
            /** @description The effect. */
            effect: components["schemas"]["Gain"] | components["schemas"]["Arrow"] | components["schemas"]["CrossArrow"] | components["schemas"]["BonusRoll"] | components["schemas"]["StoreDie"] | components["schemas"]["PlaceCharge"] | components["schemas"]["MoveCharge"] | components["schemas"]["Cure"] | components["schemas"]["Double"] | components["schemas"]["SetDie"] | components["schemas"]["Reroll"] | components["schemas"]["ShiftSum"] | components["schemas"]["ModifyDie"] | components["schemas"]["LoseVp"] | components["schemas"]["Buy"] | components["schemas"]["BuyInto"] | components["schemas"]["Claim"] | components["schemas"]["SearchDeck"] | components["schemas"]["Overrun"] | components["schemas"]["EachPlayer"] | components["schemas"]["Win"] | components["schemas"]["SwapSectors"] | components["schemas"]["Exchange"] | components["schemas"]["SwapStationDeployed"] | components["schemas"]["MoveDeployed"] | components["schemas"]["DeployAny"] | components["schemas"]["PrivateRoll"] | components["schemas"]["PostponeEnd"] | components["schemas"]["ChooseOne"] | components["schemas"]["May"] | components["schemas"]["IfExactRoll"];
        };
        Reroll: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "reroll";
        };
        /** @description Rolls one or both dice again (SB-24). */
        RerollCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "reroll";
            /** @description The card whose charge pays for it. */
            card: string;
            /** @description Which to roll: 0 is the first die and 1 the second. */
            dice: number[];
        };
        /** @enum {string} */
        Resource: "credits" | "income" | "tokens" | "vp";
        /** @description A seat gains resources other than by an activation. */
        ResourcesGainedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "resources_gained";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description A card, a die, or null for the bonus of a place in the turn order. */
            source: string | null;
            /** @description The resources. */
            gained: components["schemas"]["Haul"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat has finished with a roll. */
        RewardsCollectedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "rewards_collected";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The dice that one seat is using. */
        Roll: {
            /** @description The two numbers, with any modifications. */
            dice: number[];
            /** @description Whether this is a bonus roll. */
            bonus: boolean;
            /** @description Whether this is the seat's own pair (SB-110). */
            own: boolean;
            /** @description What has been added to the sum. */
            shift: number;
            /** @description How the dice are taken, or null. A shift or a modified die settles it early. */
            take: components["schemas"]["Take"] | null;
            /** @description Whether the allocation is made, so that the rewards are being paid. */
            allocated: boolean;
        };
        /** @description Rolls every die of the turn. */
        RollCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "roll";
        };
        SearchDeck: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "search_deck";
            /** @description The decks to choose from. */
            levels: number[];
        };
        /** @description One of a console's twelve sectors. */
        Sector: {
            /** @description The card that pays on its owner's turn, or null. */
            station: string | null;
            /** @description The cards that pay on opponents' turns, oldest first. */
            deployed: string[];
            /** @description The level of a face-down card that lies in place of the station card, or null. */
            overrun: number | null;
        };
        /** @description A sector starts to pay. */
        SectorActivatedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "sector_activated";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The sector. */
            sector: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A face-down card is revealed. */
        SectorCuredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "sector_cured";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The sector that it leaves. */
            sector: number;
            /** @description The ship. */
            card: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description An allocated sector is to pay again. */
        SectorDoubledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "sector_doubled";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The card that doubles it. */
            card: string;
            /** @description The sector. */
            sector: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat places the face-down card. */
        SectorOverrunEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "sector_overrun";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The sector that it overruns. */
            sector: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Two sectors trade all their cards. */
        SectorsSwappedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "sectors_swapped";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description One sector. */
            one: number;
            /** @description The other sector. */
            other: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        SetDie: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "set_die";
        };
        /** @description Fixes one die before you roll (SB-23, SB-107). */
        SetDieCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "set_die";
            /** @description What the die will show. */
            number: number;
            /**
             * @description The card whose charge pays for it, or null for an ongoing reward.
             * @default null
             */
            card?: string | null;
        };
        ShiftSum: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "shift_sum";
            /** @description The steps to choose from. A negative one is to the left. */
            offsets: number[];
        };
        /** @description Shifts your sum to another sector (SB-25, SB-75). */
        ShiftSumCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "shift_sum";
            /** @description A charged card or a stored die. */
            source: string;
            /** @description The step. A negative one is to the left. */
            by: number;
        };
        /** @description A seat takes a ship for free. */
        ShipClaimedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_claimed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The ship. */
            card: string;
            /** @description Whether a patrol token came with it. */
            token: boolean;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat picks a light-speed ship, to be bought when set-up ends. */
        ShipPickedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_picked";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The ship. It is null for other viewers. */
            card: string | null;
            /** @description Where it will go. It is null for other viewers. */
            sector: number | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat draws a first ship face up, or in version 1 the light-speed ships. */
        ShipsDrawnEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ships_drawn";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The ships. */
            cards: string[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat draws the light-speed ships (SB-6). */
        ShipsDrawnInSecretEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ships_drawn_in_secret";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description How many. */
            count: number;
            /** @description The ships. It is null for other viewers. */
            cards: string[] | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Light-speed ships that were not bought go under their decks. */
        ShipsReturnedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ships_returned";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The ships. */
            cards: string[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat shows the light-speed ships. The purchases follow. */
        ShipsRevealedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ships_revealed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description All that were drawn. */
            cards: string[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description New ships fill the gaps in a row of the shipyard. */
        ShipyardRefilledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "shipyard_refilled";
            /** @description The row. */
            level: number;
            /** @description The new ships, from the left. */
            cards: string[];
            /** @description Whether the row first slid left. */
            slid: boolean;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /**
         * @description The `buy` prompt spans phases 5 to 7. A purchase begins phase 6, and an ability after one ends it.
         * @enum {string}
         */
        Shopping: "begun" | "not_begun" | "over";
        /** @description An ability that follows a purchase ends phase 6. */
        ShoppingEndedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "shopping_ended";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Declines an optional choice, or the rest of one. */
        SkipCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "skip";
        };
        StoreDie: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "store_die";
            /** @description The direction in which the stored die shifts a sum. */
            way: components["schemas"]["Way"];
        };
        /** @description A green die leaves the console, and rolls again from the next turn. */
        StoredDieSpentEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "stored_die_spent";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The die. */
            die: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat shifts the sum. */
        SumShiftedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "sum_shifted";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The card or stored die that shifts it. */
            source: string;
            /** @description The step. A negative one is to the left. */
            by: number;
            /** @description The new sum. */
            sector: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description What lies open on the table. */
        Supply: {
            /** @description Three rows from level 1, each of six places. */
            shipyard: components["schemas"]["Berth"][][];
            /** @description A die or null for each of the pack's `die_prices`. */
            mining_station: (string | null)[];
            /** @description The colonies that are still for sale. */
            colonies: string[];
            /** @description The upgrades for sale. */
            market: string[];
            /** @description The ships that are in everyone's hand. */
            shared_hand: string[];
        };
        /** @description Has two of your ships trade places (SB-31, SB-109). */
        SwapCardsCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "swap_cards";
            /** @description The ship with the exchange ability, or else the stationed one. */
            card: string;
            /** @description The other ship. */
            other: string;
        };
        SwapSectors: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "swap_sectors";
            /** @description One sector. */
            one: number;
            /** @description The other sector. */
            other: number;
        };
        SwapStationDeployed: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "swap_station_deployed";
        };
        /** @enum {string} */
        Take: "separate" | "sum";
        /** @description Uses your own pair instead of the turn's roll (SB-110). */
        TakeOwnDiceCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "take_own_dice";
        };
        /** @description The lead is tied, so one more round is played. */
        TieBreakCalledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "tie_break_called";
            /** @description The tied seats. */
            seats: number[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Shroom Doom's marker moves on. */
        TrackAdvancedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "track_advanced";
            /** @description Its new space. The start is 0. */
            space: number;
            /** @description The deck that overruns, or null on a blank space. */
            level: number | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Shroom Doom's track. */
        TrackView: {
            /** @description Which of the pack's `tracks` is in use. */
            index: number;
            /** @description The marker's space. The start is 0. */
            space: number;
        };
        /** @description What has happened in this turn. */
        Turn: {
            /** @description The numbers that were fixed before the roll. */
            set_dice: number[];
            /** @description The turn's roll, or null before it. */
            dice: number[] | null;
            /** @description Whether the patrol die shows a ship, or null if it has not been rolled. */
            patrol: boolean | null;
            /** @description Whether the turn's one card has been bought. */
            bought: boolean;
            /** @description How far phase 6 has got. */
            shopping: components["schemas"]["Shopping"];
        };
        /** @description A turn starts. */
        TurnBeganEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "turn_began";
            /** @description The active seat. */
            seat: number;
            /** @description The round, from 1. */
            round: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A seat adds an upgrade to sector 13. */
        UpgradeBoughtEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "upgrade_bought";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The upgrade. */
            card: string;
            /** @description The income given up. */
            paid: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Uses an ability that does not work on dice (SB-22). */
        UseAbilityCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_ability";
            /** @description Your card with the ability. */
            card: string;
        };
        /** @description What a viewer sees of the table in Space Base. */
        View: {
            /** @description The same for every viewer. */
            public: components["schemas"]["PublicView"];
            /** @description By seat. It is null where the viewer may not look, or nothing is hidden. */
            private: (components["schemas"]["PrivateView"] | null)[];
        };
        /** @description An opponent's card takes VP from a seat. */
        VpLostEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "vp_lost";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description How many are lost. */
            vp: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @enum {string} */
        Wares: "card" | "ship";
        /** @enum {string} */
        Way: "either" | "left" | "right";
        Win: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "win";
        };
        /** @description A seat's ability window closes. */
        WindowPassedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "window_passed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description Whether the seat also passes until the next turn or the next charge. */
            whole_turn: boolean;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description What a seat has yet to resolve, and what it has used this turn. A field at its default is left out. */
        Work: {
            /**
             * @description Its pending decisions, in the order in which they are asked.
             * @default []
             */
            choices?: components["schemas"]["Choice"][];
            /**
             * @description Its effects that wait to resolve in turn order.
             * @default []
             */
            queued?: components["schemas"]["Queued"][];
            /**
             * @description The allocated sectors that have yet to pay.
             * @default []
             */
            due?: components["schemas"]["Due"][];
            /**
             * @description The cards that have paid in the current activation.
             * @default []
             */
            paid?: string[];
            /**
             * @description The card that doubled the current activation.
             * @default null
             */
            doubler?: string | null;
            /**
             * @description The cards and dice that have shifted the current roll.
             * @default []
             */
            shifters?: string[];
            /**
             * @description The cards whose ongoing reward has been applied.
             * @default []
             */
            ongoing?: string[];
            /**
             * @description Whether its ability window is open.
             * @default false
             */
            in_window?: boolean;
            /**
             * @description Whether it has passed its windows for the whole turn.
             * @default false
             */
            resting?: boolean;
            /**
             * @description Its ability uses and cube moves (SB-123).
             * @default 0
             */
            uses?: number;
            /**
             * @description The bonus rolls that it has earned (SB-123).
             * @default 0
             */
            bonus_rolls_earned?: number;
            /**
             * @description How many dice its ongoing rewards have set.
             * @default 0
             */
            dice_chosen?: number;
            /**
             * @description The sector whose face-down card is about to be revealed.
             * @default null
             */
            curing?: number | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type AbilityUsedEvent = components['schemas']['AbilityUsedEvent'];
export type AcceptForecastCommand = components['schemas']['AcceptForecastCommand'];
export type AllocateCommand = components['schemas']['AllocateCommand'];
export type Arrow = components['schemas']['Arrow'];
export type ArrowFollowedEvent = components['schemas']['ArrowFollowedEvent'];
export type Berth = components['schemas']['Berth'];
export type BonusRoll = components['schemas']['BonusRoll'];
export type BonusRollEarnedEvent = components['schemas']['BonusRollEarnedEvent'];
export type BonusRolledEvent = components['schemas']['BonusRolledEvent'];
export type Buy = components['schemas']['Buy'];
export type BuyCardCommand = components['schemas']['BuyCardCommand'];
export type BuyCubeCommand = components['schemas']['BuyCubeCommand'];
export type BuyDieCommand = components['schemas']['BuyDieCommand'];
export type BuyInto = components['schemas']['BuyInto'];
export type BuyUpgradeCommand = components['schemas']['BuyUpgradeCommand'];
export type CardActivatedEvent = components['schemas']['CardActivatedEvent'];
export type CardBoughtEvent = components['schemas']['CardBoughtEvent'];
export type CardDeployedEvent = components['schemas']['CardDeployedEvent'];
export type CardStationedEvent = components['schemas']['CardStationedEvent'];
export type CardsSwappedEvent = components['schemas']['CardsSwappedEvent'];
export type ChargeMovedEvent = components['schemas']['ChargeMovedEvent'];
export type ChargePlacedEvent = components['schemas']['ChargePlacedEvent'];
export type Choice = components['schemas']['Choice'];
export type ChoiceDeferredEvent = components['schemas']['ChoiceDeferredEvent'];
export type ChoiceSettledEvent = components['schemas']['ChoiceSettledEvent'];
export type ChoicesOpenedEvent = components['schemas']['ChoicesOpenedEvent'];
export type ChooseDeckCommand = components['schemas']['ChooseDeckCommand'];
export type ChooseOne = components['schemas']['ChooseOne'];
export type ChooseRewardCommand = components['schemas']['ChooseRewardCommand'];
export type Claim = components['schemas']['Claim'];
export type ClaimCommand = components['schemas']['ClaimCommand'];
export type CollectCommand = components['schemas']['CollectCommand'];
export type ColoniesLaidOutEvent = components['schemas']['ColoniesLaidOutEvent'];
export type Command = components['schemas']['Command'];
export type CrossArrow = components['schemas']['CrossArrow'];
export type Crossing = components['schemas']['Crossing'];
export type CubeBoughtEvent = components['schemas']['CubeBoughtEvent'];
export type CubeMovedEvent = components['schemas']['CubeMovedEvent'];
export type CubePlacedEvent = components['schemas']['CubePlacedEvent'];
export type Cure = components['schemas']['Cure'];
export type CureBegunEvent = components['schemas']['CureBegunEvent'];
export type CureCommand = components['schemas']['CureCommand'];
export type DeckSearchedEvent = components['schemas']['DeckSearchedEvent'];
export type DeployAny = components['schemas']['DeployAny'];
export type DeployCommand = components['schemas']['DeployCommand'];
export type DeployedMovedEvent = components['schemas']['DeployedMovedEvent'];
export type DiceAllocatedEvent = components['schemas']['DiceAllocatedEvent'];
export type DiceRerolledEvent = components['schemas']['DiceRerolledEvent'];
export type DiceRolledEvent = components['schemas']['DiceRolledEvent'];
export type DieBoughtEvent = components['schemas']['DieBoughtEvent'];
export type DieDealtEvent = components['schemas']['DieDealtEvent'];
export type DieModifiedEvent = components['schemas']['DieModifiedEvent'];
export type DieSetEvent = components['schemas']['DieSetEvent'];
export type DieStoredEvent = components['schemas']['DieStoredEvent'];
export type Double = components['schemas']['Double'];
export type DoubleSectorCommand = components['schemas']['DoubleSectorCommand'];
export type Due = components['schemas']['Due'];
export type EachPlayer = components['schemas']['EachPlayer'];
export type EffectQueuedEvent = components['schemas']['EffectQueuedEvent'];
export type EffectReachedEvent = components['schemas']['EffectReachedEvent'];
export type EndPostponedEvent = components['schemas']['EndPostponedEvent'];
export type EndTriggeredEvent = components['schemas']['EndTriggeredEvent'];
export type EndTurnCommand = components['schemas']['EndTurnCommand'];
export type Ending = components['schemas']['Ending'];
export type Event = components['schemas']['Event'];
export type Exchange = components['schemas']['Exchange'];
export type FirstPlayerChosenEvent = components['schemas']['FirstPlayerChosenEvent'];
export type FollowArrowCommand = components['schemas']['FollowArrowCommand'];
export type ForecastAcceptedEvent = components['schemas']['ForecastAcceptedEvent'];
export type Gain = components['schemas']['Gain'];
export type GameEndedEvent = components['schemas']['GameEndedEvent'];
export type HandDealtEvent = components['schemas']['HandDealtEvent'];
export type Haul = components['schemas']['Haul'];
export type IfExactRoll = components['schemas']['IfExactRoll'];
export type IncomeCollectedEvent = components['schemas']['IncomeCollectedEvent'];
export type KeepDiceCommand = components['schemas']['KeepDiceCommand'];
export type Kind = components['schemas']['Kind'];
export type LoseVp = components['schemas']['LoseVp'];
export type MarketRefilledEvent = components['schemas']['MarketRefilledEvent'];
export type May = components['schemas']['May'];
export type MiningStationRefilledEvent = components['schemas']['MiningStationRefilledEvent'];
export type MissingCardsSeenEvent = components['schemas']['MissingCardsSeenEvent'];
export type Mode = components['schemas']['Mode'];
export type ModifyDie = components['schemas']['ModifyDie'];
export type ModifyDieCommand = components['schemas']['ModifyDieCommand'];
export type MoveCharge = components['schemas']['MoveCharge'];
export type MoveChargeCommand = components['schemas']['MoveChargeCommand'];
export type MoveCubeCommand = components['schemas']['MoveCubeCommand'];
export type MoveDeployed = components['schemas']['MoveDeployed'];
export type MoveDeployedCommand = components['schemas']['MoveDeployedCommand'];
export type OngoingAppliedEvent = components['schemas']['OngoingAppliedEvent'];
export type Options = components['schemas']['Options'];
export type OptionsInput = components['schemas']['OptionsInput'];
export type Origin = components['schemas']['Origin'];
export type Overrun = components['schemas']['Overrun'];
export type OverrunCommand = components['schemas']['OverrunCommand'];
export type OverrunDrawnEvent = components['schemas']['OverrunDrawnEvent'];
export type OwnDiceRolledEvent = components['schemas']['OwnDiceRolledEvent'];
export type OwnDiceTakenEvent = components['schemas']['OwnDiceTakenEvent'];
export type PassCommand = components['schemas']['PassCommand'];
export type PatrolRolledEvent = components['schemas']['PatrolRolledEvent'];
export type Phase = components['schemas']['Phase'];
export type PhaseBeganEvent = components['schemas']['PhaseBeganEvent'];
export type Pick = components['schemas']['Pick'];
export type Piles = components['schemas']['Piles'];
export type PlaceCardCommand = components['schemas']['PlaceCardCommand'];
export type PlaceCharge = components['schemas']['PlaceCharge'];
export type PlaceChargeCommand = components['schemas']['PlaceChargeCommand'];
export type PlaceCubeCommand = components['schemas']['PlaceCubeCommand'];
export type Player = components['schemas']['Player'];
export type PlutoniumRolledEvent = components['schemas']['PlutoniumRolledEvent'];
export type PostponeEnd = components['schemas']['PostponeEnd'];
export type PrivateRoll = components['schemas']['PrivateRoll'];
export type PrivateView = components['schemas']['PrivateView'];
export type PublicView = components['schemas']['PublicView'];
export type Queued = components['schemas']['Queued'];
export type Reroll = components['schemas']['Reroll'];
export type RerollCommand = components['schemas']['RerollCommand'];
export type Resource = components['schemas']['Resource'];
export type ResourcesGainedEvent = components['schemas']['ResourcesGainedEvent'];
export type RewardsCollectedEvent = components['schemas']['RewardsCollectedEvent'];
export type Roll = components['schemas']['Roll'];
export type RollCommand = components['schemas']['RollCommand'];
export type SearchDeck = components['schemas']['SearchDeck'];
export type Sector = components['schemas']['Sector'];
export type SectorActivatedEvent = components['schemas']['SectorActivatedEvent'];
export type SectorCuredEvent = components['schemas']['SectorCuredEvent'];
export type SectorDoubledEvent = components['schemas']['SectorDoubledEvent'];
export type SectorOverrunEvent = components['schemas']['SectorOverrunEvent'];
export type SectorsSwappedEvent = components['schemas']['SectorsSwappedEvent'];
export type SetDie = components['schemas']['SetDie'];
export type SetDieCommand = components['schemas']['SetDieCommand'];
export type ShiftSum = components['schemas']['ShiftSum'];
export type ShiftSumCommand = components['schemas']['ShiftSumCommand'];
export type ShipClaimedEvent = components['schemas']['ShipClaimedEvent'];
export type ShipPickedEvent = components['schemas']['ShipPickedEvent'];
export type ShipsDrawnEvent = components['schemas']['ShipsDrawnEvent'];
export type ShipsDrawnInSecretEvent = components['schemas']['ShipsDrawnInSecretEvent'];
export type ShipsReturnedEvent = components['schemas']['ShipsReturnedEvent'];
export type ShipsRevealedEvent = components['schemas']['ShipsRevealedEvent'];
export type ShipyardRefilledEvent = components['schemas']['ShipyardRefilledEvent'];
export type Shopping = components['schemas']['Shopping'];
export type ShoppingEndedEvent = components['schemas']['ShoppingEndedEvent'];
export type SkipCommand = components['schemas']['SkipCommand'];
export type StoreDie = components['schemas']['StoreDie'];
export type StoredDieSpentEvent = components['schemas']['StoredDieSpentEvent'];
export type SumShiftedEvent = components['schemas']['SumShiftedEvent'];
export type Supply = components['schemas']['Supply'];
export type SwapCardsCommand = components['schemas']['SwapCardsCommand'];
export type SwapSectors = components['schemas']['SwapSectors'];
export type SwapStationDeployed = components['schemas']['SwapStationDeployed'];
export type Take = components['schemas']['Take'];
export type TakeOwnDiceCommand = components['schemas']['TakeOwnDiceCommand'];
export type TieBreakCalledEvent = components['schemas']['TieBreakCalledEvent'];
export type TrackAdvancedEvent = components['schemas']['TrackAdvancedEvent'];
export type TrackView = components['schemas']['TrackView'];
export type Turn = components['schemas']['Turn'];
export type TurnBeganEvent = components['schemas']['TurnBeganEvent'];
export type UpgradeBoughtEvent = components['schemas']['UpgradeBoughtEvent'];
export type UseAbilityCommand = components['schemas']['UseAbilityCommand'];
export type View = components['schemas']['View'];
export type VpLostEvent = components['schemas']['VpLostEvent'];
export type Wares = components['schemas']['Wares'];
export type Way = components['schemas']['Way'];
export type Win = components['schemas']['Win'];
export type WindowPassedEvent = components['schemas']['WindowPassedEvent'];
export type Work = components['schemas']['Work'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
