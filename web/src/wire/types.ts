// Generated from the Python message types by `make types`. Do not edit.

export type Wire =
  | Accept
  | AchievementView
  | Act
  | Action
  | AddBot
  | Added
  | AddedPicture
  | Address
  | Admit
  | Advert
  | AdvertGone
  | Advertise
  | Advice
  | AfterFault
  | Aid
  | AidCalled
  | AidOffered
  | Ally
  | AlreadyABot
  | AlreadyAnswered
  | AlreadyCalled
  | AlreadySeated
  | AlreadyStarted
  | AlreadyVoting
  | Answer
  | AnyCard
  | Ask
  | AskForSeat
  | Attempt
  | AttemptBegan
  | AttemptFailed
  | BadChange
  | BadDestination
  | BadGameFile
  | BadInput
  | BadPlaces
  | BadPushKeys
  | BadRandomMove
  | BadRatio
  | BadSetup
  | BadWish
  | Ballot
  | Barred
  | Bid
  | Board
  | BoardLine
  | BodyTooLarge
  | BuiltInVoyage
  | ByHand
  | CallEnded
  | Cancelled
  | CannotGive
  | CannotListen
  | CannotWant
  | CardNotThere
  | CardPreview
  | CardsMissing
  | CarriedOut
  | Catalogue
  | CatalystInDeck
  | ChainStopped
  | ChairGone
  | ChairView
  | ChangeClock
  | Changed
  | Changes
  | Check
  | Choice
  | ChooseCaptain
  | ChooseDeck
  | ChooseShip
  | Claim
  | ClientMessage
  | ClockStandsIn
  | CloseLeague
  | ClubChange
  | ClubFull
  | ClubGame
  | ClubName
  | ClubView
  | CoalTooMuch
  | Column
  | CombatSettled
  | Completion
  | Contents
  | CrewTurned
  | CrewView
  | CutShort
  | DailyScore
  | DamagedSavedFile
  | DamagedTable
  | DatabaseAway
  | DatabaseDamaged
  | Deadline
  | DealCard
  | Deck
  | DeckFileTooLong
  | DeckList
  | DeckListTooLong
  | DeckQuestion
  | Declined
  | Description
  | DeviceView
  | Difference
  | Dismiss
  | Displaced
  | DropMade
  | DropMember
  | Earlier
  | Edit
  | Embark
  | EmptyAid
  | EmptyHand
  | EmptyMove
  | EmptyParty
  | EmptyText
  | EnterResult
  | Entry
  | EventsDoNotFit
  | Face
  | Faction
  | Failure
  | FileReport
  | Flooding
  | Forecast
  | Forget
  | Frame
  | FromTheBrowser
  | GameEnded
  | GameFileLacksSeats
  | GameFileLacksShip
  | GameFileTooLarge
  | GameOver
  | Guide
  | Haggle
  | Halted
  | HandOver
  | Help
  | Hint
  | History
  | Holdings
  | HostMustStay
  | HouseRules
  | Hurry
  | IllegalDeck
  | Intent
  | IssueTicket
  | JoinClub
  | Keys
  | KeywordsChosen
  | LabIsBusy
  | LabNews
  | LabRun
  | Laid
  | LaidTheTable
  | LastWayIn
  | LatestVersion
  | LeagueGame
  | LeagueNeedsStandard
  | LeagueView
  | Leave
  | LeftOut
  | LessonView
  | LinkWanted
  | Listed
  | LogView
  | Logbook
  | Logged
  | Looked
  | Loose
  | MakeOrganiser
  | Marked
  | MaskedOut
  | MemberGone
  | MemberNameTaken
  | MemberView
  | MessageTooDeep
  | MessageTooLong
  | MetricsPrivate
  | Mismatch
  | MissionCompleted
  | MisspeltCard
  | Mistake
  | Moment
  | MoreTime
  | Motion
  | Move
  | MoveCard
  | Moved
  | MovedOn
  | Named
  | NamedMove
  | NeedsAttempt
  | NeedsDeck
  | NeedsInterrupt
  | NeedsRoll
  | NeedsTheAbsent
  | NetworkChoice
  | NetworkView
  | NewClub
  | NewDocument
  | NewTable
  | Newcomer
  | NewerSavedFile
  | NoCrewSlot
  | NoHandShown
  | NoHelper
  | NoMissions
  | NoPartner
  | NoPersonalRoll
  | NoReadyCrew
  | NoRoomForName
  | NoSets
  | NoShip
  | NoShipSlot
  | NoSituation
  | NoSuch
  | NoSuchAddress
  | NoSuchCrew
  | NoSuchDocument
  | NoSuchLeagueTable
  | NoSuchLesson
  | NoSuchSeat
  | NoSuchShip
  | NoSuchTable
  | NoSuchTurn
  | NoTypst
  | NobodyAnswered
  | NobodyCanLend
  | NotABotsAid
  | NotAChoice
  | NotADay
  | NotADeckFile
  | NotAGuest
  | NotAMember
  | NotAPerson
  | NotAPicture
  | NotASavedFile
  | NotASet
  | NotAnAction
  | NotAnInterrupt
  | NotAtRest
  | NotDroppable
  | NotEnoughCoal
  | NotForGuests
  | NotForStrangers
  | NotHalted
  | NotHost
  | NotInvited
  | NotOfferedToYou
  | NotOnThisMachine
  | NotOrganiser
  | NotOver
  | NotPlayed
  | NotPlaying
  | NotRemoved
  | NotStarted
  | NotStored
  | NotToday
  | NotWithAttempter
  | NotYourDecision
  | NotYourDocument
  | NotYourOffer
  | NotYourReadyCrew
  | NotYourSeat
  | NotYourVote
  | NothingChanged
  | NothingToDecide
  | NothingToPrint
  | NothingToTakeBack
  | NothingToUndo
  | NumberedPuzzle
  | Objected
  | OfType
  | Offer
  | OfferEnded
  | OfferGone
  | OfferView
  | Offered
  | OnlyWatching
  | OnlyWhoLaidIt
  | OpenTable
  | Opened
  | OrderReversed
  | Ordered
  | OtherSite
  | OutOfRoom
  | Output
  | Page
  | Part
  | PartnerHasTooFew
  | Parts
  | PartyLacks
  | PassUntilTurn
  | Pasted
  | PhaseBegan
  | Picked
  | PictureTooLarge
  | PileView
  | Ping
  | Pirate
  | PirateTerms
  | Place
  | Placing
  | PlayNext
  | PlayOn
  | PlayerView
  | PlayingOn
  | Plucked
  | PointsChanged
  | PointsGained
  | Pong
  | PortInUse
  | Preferences
  | Presence
  | Preview
  | Price
  | Private
  | Promise
  | PromiseNoted
  | Prompt
  | Propose
  | Prospect
  | PushKey
  | PushKeys
  | PuzzleView
  | Question
  | RatedGame
  | Reason
  | Redeem
  | Remarked
  | Rematch
  | Reminder
  | Remove
  | Rename
  | Reordered
  | RepeatedOffer
  | Reply
  | Request
  | RequestOver
  | RequestView
  | Reseated
  | Restore
  | Reversal
  | Review
  | Rewind
  | Rewound
  | Roll
  | RollChanged
  | RollUnsettled
  | Rolled
  | RoundSeated
  | Row
  | Said
  | SailItFirst
  | Saved
  | SavedFileTooLarge
  | SavedKey
  | Say
  | Scenario
  | Scene
  | Score
  | Scoreline
  | SealedDeal
  | SeatRound
  | SeatView
  | SeatedTable
  | SeatsTaken
  | SecondEmperor
  | SecondShip
  | Seen
  | Sell
  | Sentence
  | ServerFull
  | ServerMessage
  | SetAway
  | SetOption
  | SetOut
  | SetPace
  | SetPreference
  | SetUpClub
  | Settings
  | SeveralMoves
  | SeveralPowers
  | SeveralWinners
  | ShareTooLarge
  | Sheet
  | Shelf
  | ShipFull
  | ShipNotOffered
  | ShipTaken
  | Show
  | Shuffled
  | Shunned
  | SignIn
  | SignInLink
  | SignInPreview
  | Sit
  | SitOut
  | SkipOwed
  | SkipTo
  | SolutionStep
  | Spent
  | SpentKey
  | SpentTicket
  | Stacked
  | Stakes
  | StandIn
  | StandInPlaying
  | Standing
  | Start
  | Story
  | Subscription
  | Summary
  | SwapNotOpen
  | TableCode
  | TableFailed
  | TableFull
  | TakeBack
  | TakeLesson
  | TakenBack
  | Tally
  | Terms
  | TextTooLong
  | TimeRanOut
  | TodaysVoyage
  | TollRefused
  | TooFewForLeague
  | TooFewShips
  | TooManyClubs
  | TooManyConnections
  | TooManyCopies
  | TooManyDelays
  | TooManyDocuments
  | TooManyEdits
  | TooManyFiles
  | TooManyJoins
  | TooManyMessages
  | TooManyNewTables
  | TooManyOffers
  | TooManyOpenTables
  | TooManyPixels
  | TooManyRemoved
  | TooManyReplays
  | TooManyRequests
  | TooManyRows
  | TooManyScreens
  | TooManySets
  | TooManySubscriptions
  | TooManyToPrint
  | TooManyWrongCodes
  | TooMuchChat
  | Topic
  | Traded
  | TradingClosed
  | Triggered
  | Trouble
  | TryOut
  | TryParty
  | TryingACard
  | TurnBegan
  | TurnCard
  | TurnSkipped
  | TurningPoint
  | Typing
  | Unanswered
  | Undescribed
  | Undo
  | UnfinishedCard
  | UnfinishedMove
  | UnknownCard
  | UnknownDeckFileFormat
  | UnknownDeckFormat
  | UnknownFormat
  | UnknownHost
  | UnknownPushService
  | UnknownSet
  | Unreadable
  | Unseat
  | UntrueDescription
  | Update
  | Upload
  | Version
  | View
  | Visit
  | VoteEnded
  | VoteOver
  | VoteView
  | Voting
  | VoyageView
  | Want
  | Welcome
  | WhereTo
  | Wish
  | WithKeyword
  | Withdraw
  | WouldLoseRows
  | WrongCards
  | WrongDeckSize
  | WrongMoment
  | WrongNumberOfCards
  | WrongNumberOfSeats
  | WrongRoll
  | WrongTurn
  | YouLack;
export type ClientMessage = Request | Show | Earlier | Ping;
export type ClubChange = JoinClub | DropMember | MakeOrganiser | SetUpClub | SeatRound | CloseLeague | EnterResult;
export type Column =
  | "bounty"
  | "coal"
  | "copies"
  | "crew_rating"
  | "defense"
  | "emblem"
  | "faction"
  | "flavour"
  | "id"
  | "keepable"
  | "keywords"
  | "logo"
  | "manual"
  | "name"
  | "offense"
  | "picture"
  | "plays_as"
  | "tech_rating"
  | "text"
  | "type"
  | "victory_points"
  | "victory_total";
export type Description = AnyCard | OfType | WithKeyword | Named;
export type Entry =
  | Ordered
  | Plucked
  | Seen
  | Moved
  | Shuffled
  | Rolled
  | TurnBegan
  | TurnSkipped
  | SkipOwed
  | OrderReversed
  | PhaseBegan
  | CrewTurned
  | Triggered
  | KeywordsChosen
  | Cancelled
  | RollChanged
  | CombatSettled
  | TollRefused
  | Offered
  | Declined
  | Traded
  | PromiseNoted
  | AidCalled
  | AidOffered
  | CallEnded
  | AttemptBegan
  | AttemptFailed
  | MissionCompleted
  | ChainStopped
  | GameEnded
  | Marked
  | Looked
  | Reordered
  | Saved
  | PointsGained
  | PointsChanged
  | NotPlayed
  | Objected
  | Said
  | Remarked
  | VoteEnded
  | TakenBack
  | Presence
  | ByHand
  | Reseated
  | Unanswered
  | TimeRanOut
  | Rewound
  | Laid;
export type Reason =
  | DeckListTooLong
  | UnknownDeckFormat
  | UnknownCard
  | MisspeltCard
  | SecondShip
  | CatalystInDeck
  | NoShip
  | WrongDeckSize
  | SeveralPowers
  | TooManyCopies
  | IllegalDeck
  | NotADeckFile
  | DeckFileTooLong
  | UnknownDeckFileFormat
  | PictureTooLarge
  | TooManyPixels
  | NotAPicture
  | TooManyRows
  | NoRoomForName
  | NoSituation
  | NoTypst
  | NothingToPrint
  | NothingChanged
  | WrongNumberOfSeats
  | TooFewShips
  | NoMissions
  | NoSuchShip
  | ShipTaken
  | GameOver
  | NotAnAction
  | NotAChoice
  | MaskedOut
  | EmptyMove
  | SeveralMoves
  | UnfinishedMove
  | NotDroppable
  | DropMade
  | NoShipSlot
  | NoCrewSlot
  | SecondEmperor
  | ShipFull
  | NotAnInterrupt
  | WrongTurn
  | WrongMoment
  | WrongRoll
  | NeedsRoll
  | NeedsInterrupt
  | NeedsAttempt
  | RollUnsettled
  | NoReadyCrew
  | EmptyParty
  | NotYourReadyCrew
  | YouLack
  | NobodyCanLend
  | PartyLacks
  | NotEnoughCoal
  | AlreadyCalled
  | NoHelper
  | EmptyAid
  | ShareTooLarge
  | CoalTooMuch
  | NoPersonalRoll
  | NotWithAttempter
  | NoPartner
  | BadRatio
  | CannotGive
  | CannotWant
  | PartnerHasTooFew
  | Undescribed
  | UntrueDescription
  | WrongNumberOfCards
  | WrongCards
  | PirateTerms
  | SwapNotOpen
  | NotAtRest
  | NoSuchSeat
  | NoSuchCrew
  | BadRandomMove
  | EmptyHand
  | CardNotThere
  | BadDestination
  | MemberNameTaken
  | ClubFull
  | NotOrganiser
  | MemberGone
  | NotAMember
  | TooFewForLeague
  | RoundSeated
  | NoSuchLeagueTable
  | SeveralWinners
  | LeagueNeedsStandard
  | BadPlaces
  | NoSuchTurn
  | OnlyWatching
  | NoHandShown
  | NotHost
  | NotYourSeat
  | StandInPlaying
  | SealedDeal
  | SailItFirst
  | SpentTicket
  | AlreadySeated
  | TooManyRequests
  | RequestOver
  | NotAPerson
  | Barred
  | NotAGuest
  | LaidTheTable
  | OnlyWhoLaidIt
  | RatedGame
  | TooManyRemoved
  | NotForStrangers
  | AdvertGone
  | AlreadyStarted
  | TableFull
  | SeatsTaken
  | HostMustStay
  | ChairGone
  | BadChange
  | UnknownSet
  | NeedsDeck
  | NoSets
  | TooManySets
  | BadSetup
  | EmptyText
  | TextTooLong
  | NotStarted
  | NotPlaying
  | NotOver
  | Halted
  | NotHalted
  | MovedOn
  | NotYourDecision
  | AlreadyAnswered
  | NothingToDecide
  | NoSuchLesson
  | TradingClosed
  | Shunned
  | RepeatedOffer
  | TooManyOffers
  | NotOfferedToYou
  | NotYourOffer
  | BadWish
  | OfferGone
  | Voting
  | AlreadyVoting
  | VoteOver
  | ClockStandsIn
  | NotYourVote
  | NeedsTheAbsent
  | TooManyDelays
  | AlreadyABot
  | NothingToTakeBack
  | NothingToUndo
  | ShipNotOffered
  | NotABotsAid
  | UnknownFormat
  | GameFileTooLarge
  | BadGameFile
  | GameFileLacksSeats
  | GameFileLacksShip
  | EventsDoNotFit
  | NoSuchTable
  | DamagedTable
  | CardsMissing
  | NotStored
  | TableFailed
  | DatabaseAway
  | DatabaseDamaged
  | OtherSite
  | NotForGuests
  | UnknownHost
  | MetricsPrivate
  | NotADay
  | NotToday
  | CutShort
  | Unreadable
  | UnknownPushService
  | BadPushKeys
  | NotOnThisMachine
  | NoSuchAddress
  | PortInUse
  | CannotListen
  | NoSuchDocument
  | NotYourDocument
  | WouldLoseRows
  | NotRemoved
  | NoSuch
  | SpentKey
  | LastWayIn
  | NotInvited
  | LatestVersion
  | NotASet
  | UnfinishedCard
  | BadInput
  | NotASavedFile
  | NewerSavedFile
  | DamagedSavedFile
  | SavedFileTooLarge
  | TooManyDocuments
  | TooManyClubs
  | OutOfRoom
  | TooManyEdits
  | LabIsBusy
  | BodyTooLarge
  | MessageTooLong
  | MessageTooDeep
  | TooManyToPrint
  | TooManyMessages
  | Flooding
  | TooMuchChat
  | TooManyNewTables
  | TooManyWrongCodes
  | TooManyFiles
  | TooManySubscriptions
  | TooManyJoins
  | TooManyReplays
  | TooManyConnections
  | TooManyOpenTables
  | TooManyScreens
  | ServerFull;
export type Intent =
  | Sit
  | Rename
  | ChooseShip
  | ChooseCaptain
  | ChooseDeck
  | AddBot
  | Unseat
  | SetOption
  | Advertise
  | Start
  | Act
  | Embark
  | Help
  | Pirate
  | Bid
  | SkipTo
  | Haggle
  | Undo
  | Propose
  | Accept
  | Dismiss
  | Want
  | Sell
  | Claim
  | Say
  | SetPace
  | SetAway
  | AfterFault
  | PlayNext
  | PassUntilTurn
  | Hurry
  | SetPreference
  | MoreTime
  | SitOut
  | CarriedOut
  | Preview
  | WhereTo
  | TryParty
  | Hint
  | Ask
  | Ballot
  | Withdraw
  | AskForSeat
  | Admit
  | HandOver
  | Remove
  | Leave
  | Forget
  | Redeem
  | IssueTicket
  | Rematch
  | TakeLesson;
export type Motion = TakeBack | StandIn | ChangeClock | MoveCard | DealCard | TurnCard;
export type Move = Act | Embark | Help | Pirate | Bid;
export type ServerMessage = Welcome | Update | Changed | History | Reply | Trouble | Pong;
export type Topic =
  | "answer_call"
  | "answer_offer"
  | "answer_pirate"
  | "arrange"
  | "bearer"
  | "chance"
  | "choose"
  | "coal"
  | "drop"
  | "emperor"
  | "exhaust"
  | "extra_drop"
  | "floor"
  | "honour"
  | "keywords"
  | "look"
  | "loss"
  | "make_room"
  | "may"
  | "mission"
  | "name_keyword"
  | "offer"
  | "open_trading"
  | "overboard"
  | "overheat"
  | "partner"
  | "party"
  | "pick_aid"
  | "pick_card"
  | "pick_pirate"
  | "pirate_offer"
  | "pirate_trading"
  | "play_or_keep"
  | "ready"
  | "recall"
  | "restore"
  | "resurrect"
  | "rival"
  | "roller"
  | "salvage"
  | "search"
  | "steal"
  | "use"
  | "will";

export interface Accept {
  type: "Accept";
  offer: number;
  /**
   * @maxItems 8
   */
  cards: string[];
}
export interface AchievementView {
  id: string;
  earned: number | null;
  progress: number;
  needed: number;
}
export interface Act {
  type: "Act";
  /**
   * @maxItems 4
   */
  actions: Action[];
}
export interface Action {
  kind:
    | "accept"
    | "activate"
    | "agree"
    | "attempt"
    | "call"
    | "coal"
    | "counter"
    | "demand"
    | "drop"
    | "give"
    | "honour"
    | "interrupt"
    | "launch"
    | "listen"
    | "move"
    | "name"
    | "offer"
    | "option"
    | "pass"
    | "pay"
    | "pick"
    | "promise"
    | "propose"
    | "resurrect"
    | "roll"
    | "send"
    | "share"
    | "swap"
    | "tell"
    | "use"
    | "want";
  card?: string;
  place?: Place | null;
  seat?: number;
  value?: string;
}
/**
 * `crew` is the Crew's own serial in the zone "crew", and the bearer's in "tech".
 */
export interface Place {
  zone: "completed" | "crew" | "deck" | "discard" | "hand" | "missions" | "ship_tech" | "stack" | "tech";
  seat?: number;
  crew?: number;
}
/**
 * `chairs` is how many the host saw. If there are more by now, no bot is added.
 */
export interface AddBot {
  type: "AddBot";
  chairs?: number | null;
}
export interface Added {
  games: number;
  games_beside: number;
  sets: number;
  decks: number;
  documents_beside: number;
  versions: number;
  log_games: number;
  stars: number;
  puzzles: number;
}
export interface AddedPicture {
  picture: string;
}
export interface Address {
  ip: string;
  adapter: string;
  virtual: boolean;
}
export interface Admit {
  type: "Admit";
  request: number;
  aye: boolean;
}
export interface Advert {
  code: string;
  host: string;
  seats: number;
  free: number;
  sets: string[];
  own_cards: boolean;
  clock: "brisk" | "day" | "none" | "relaxed" | "three_days" | "week";
  variant: "retribution" | "standard";
}
export interface AdvertGone {
  code: "advert_gone";
}
/**
 * Offer the free seats to strangers, on the first page.
 */
export interface Advertise {
  type: "Advertise";
  on?: boolean;
}
/**
 * `missions` are those that the advised card brings nearer; `offer` is the one answered.
 */
export interface Advice {
  actions: Action[];
  because: "best" | "brings" | "fair" | "leader" | "least" | "only" | "points" | "save" | "unfair" | "wins";
  missions?: string[];
  terms?: Terms | null;
  offer?: number | null;
  objection?:
    ("final" | "has_none" | "leader" | "needs_it" | "no_use" | "too_close" | "too_little" | "wary" | "wronged") | null;
  chance?: number;
  runner_up?: Action[];
  runner_up_chance?: number;
  topic?:
    | (
        | "answer_call"
        | "answer_offer"
        | "answer_pirate"
        | "arrange"
        | "bearer"
        | "chance"
        | "choose"
        | "coal"
        | "drop"
        | "emperor"
        | "exhaust"
        | "extra_drop"
        | "floor"
        | "honour"
        | "keywords"
        | "look"
        | "loss"
        | "make_room"
        | "may"
        | "mission"
        | "name_keyword"
        | "offer"
        | "open_trading"
        | "overboard"
        | "overheat"
        | "partner"
        | "party"
        | "pick_aid"
        | "pick_card"
        | "pick_pirate"
        | "pirate_offer"
        | "pirate_trading"
        | "play_or_keep"
        | "ready"
        | "recall"
        | "restore"
        | "resurrect"
        | "rival"
        | "roller"
        | "salvage"
        | "search"
        | "steal"
        | "use"
        | "will"
      )
    | null;
  then_drop?: string;
}
/**
 * An offer as the table hears it. A Pirate offer is made to nobody in particular.
 *
 * `gives` and `wants` hold the keys of descriptions.
 */
export interface Terms {
  by: number;
  to: number;
  gives: string[];
  wants: string[];
  promises: ("aid" | "bounty")[];
  demands: ("aid" | "bounty")[];
}
/**
 * Go on after an error; or give the game up, which lets everyone download it.
 */
export interface AfterFault {
  type: "AfterFault";
  give_up?: boolean;
}
/**
 * An answer to the Call for Aid: these Crew, for this share of the Bounty and promises.
 */
export interface Aid {
  seat: number;
  crew: number[];
  share: number;
  demands: ("aid" | "bounty")[];
  coal: number;
  rolls: boolean;
  decks: ("catalyst" | "manifest")[];
}
export interface AidCalled {
  type: "AidCalled";
  seat: number;
  mission: string;
  lacking: string[];
  coal: number;
}
export interface AidOffered {
  type: "AidOffered";
  aid: Aid;
}
/**
 * A bot that begins in seat 0's debt. It turns when that seat is so few points from winning.
 */
export interface Ally {
  seat: number;
  turns_at: number;
}
export interface AlreadyABot {
  code: "already_a_bot";
}
export interface AlreadyAnswered {
  code: "already_answered";
}
export interface AlreadyCalled {
  code: "already_called";
}
export interface AlreadySeated {
  code: "already_seated";
}
export interface AlreadyStarted {
  code: "already_started";
}
export interface AlreadyVoting {
  code: "already_voting";
}
export interface Answer {
  ticket?: string;
  odds?: number | null;
  places?: Place[];
  helpers?: number[];
  advice?: Advice | null;
  lacks?: string[];
}
export interface AnyCard {
  kind: "any";
}
export interface Ask {
  type: "Ask";
  motion: TakeBack | StandIn | ChangeClock | MoveCard | DealCard | TurnCard;
}
/**
 * `move` is the `version` of a `NamedMove`. Without it, the move is the asker's last.
 */
export interface TakeBack {
  type: "TakeBack";
  move?: number | null;
}
export interface StandIn {
  type: "StandIn";
  seat: number;
}
export interface ChangeClock {
  type: "ChangeClock";
  clock: "brisk" | "day" | "none" | "relaxed" | "three_days" | "week";
}
/**
 * With no `card`, one at random from a hand.
 */
export interface MoveCard {
  type: "MoveCard";
  card: string;
  source: Place;
  target: Place;
}
export interface DealCard {
  type: "DealCard";
  seat: number;
  deck: "catalyst" | "manifest";
}
export interface TurnCard {
  type: "TurnCard";
  seat: number;
  crew: number;
  exhausted: boolean;
}
/**
 * By a watcher, who gives a name for a bot's chair. With no chair, the request is withdrawn.
 */
export interface AskForSeat {
  type: "AskForSeat";
  chair: number | null;
  name?: string;
}
export interface Attempt {
  mission: string;
  party: number[];
  helper: number;
  share: number;
  doomed: boolean;
  helper_pays: number;
  helper_rolls: boolean;
  spent: Spent[] | null;
  natural_one: boolean;
  shared_decks: ("catalyst" | "manifest")[];
  last_effect: string;
  stopped_by: string;
  lost_roll: Roll | null;
}
/**
 * A Tech that has left play for the sake of a Mission, and where it was Equipped.
 */
export interface Spent {
  card: string;
  place: Place;
}
/**
 * A Combat Roll. `die` is 0 if there was no Crew to make it; `number` is 0 if opposed.
 */
export interface Roll {
  seat: number;
  kind: "personal" | "ship";
  number: number;
  die: number;
  card: string;
  crew: number;
  offense: number;
  defense: number;
  change: number;
}
export interface AttemptBegan {
  type: "AttemptBegan";
  seat: number;
  mission: string;
  party: string[];
  aid: Aid | null;
  stakes: Stakes | null;
}
/**
 * What an attempt is for. `odds` are those of the Mission's own roll, if it has one.
 */
export interface Stakes {
  points: number;
  wins: boolean;
  odds: number | null;
}
export interface AttemptFailed {
  type: "AttemptFailed";
  seat: number;
  mission: string;
  why: "coal" | "requirements" | "thwarted";
  by: string;
  roll: Roll | null;
}
export interface BadChange {
  code: "bad_change";
  problem: string;
}
export interface BadDestination {
  code: "bad_destination";
}
export interface BadGameFile {
  code: "bad_game_file";
  problem: string;
}
export interface BadInput {
  code: "bad_input";
  problem: string;
}
export interface BadPlaces {
  code: "bad_places";
  seats: number;
}
export interface BadPushKeys {
  code: "bad_push_keys";
}
export interface BadRandomMove {
  code: "bad_random_move";
}
export interface BadRatio {
  code: "bad_ratio";
}
export interface BadSetup {
  code: "bad_setup";
  problem: string;
}
export interface BadWish {
  code: "bad_wish";
}
export interface Ballot {
  type: "Ballot";
  vote: number;
  aye: boolean;
}
export interface Barred {
  code: "barred";
}
export interface Bid {
  type: "Bid";
  /**
   * @maxItems 8
   */
  cards: string[];
}
export interface Board {
  day: string;
  lines: BoardLine[];
  players: number;
  first_try: "none" | "open" | "over";
  link: string;
}
export interface BoardLine {
  place: number;
  name: string;
  own: boolean;
  score: DailyScore;
}
/**
 * A win beats any loss, and a quicker win a slower one. Then what counts is the gap.
 */
export interface DailyScore {
  won: boolean;
  rounds: number;
  gap: number;
  ship: string;
  squares: string;
}
export interface BodyTooLarge {
  code: "body_too_large";
  most: number;
}
export interface BuiltInVoyage {
  type: "BuiltInVoyage";
  words: string;
}
/**
 * The names of the cards whose text the players carry out, and bots ignore.
 */
export interface ByHand {
  type: "ByHand";
  names: string[];
}
/**
 * The Call for Aid came to nothing.
 */
export interface CallEnded {
  type: "CallEnded";
  seat: number;
}
export interface Cancelled {
  type: "Cancelled";
  card: string;
}
export interface CannotGive {
  code: "cannot_give";
}
export interface CannotListen {
  code: "cannot_listen";
  host: string;
  port: string;
  problem: string;
}
export interface CannotWant {
  code: "cannot_want";
}
export interface CardNotThere {
  code: "card_not_there";
}
export interface CardPreview {
  catalogue: Catalogue;
  mistakes: Mistake[];
  unread: number[][];
  completions: Completion[];
}
/**
 * A set of cards in one language. Keywords and factions stay English, as ids.
 */
export interface Catalogue {
  name: string;
  factions: Faction[];
  faces: Face[];
  needs: {
    [k: string]: string[];
  };
  prices: {
    [k: string]: Price;
  };
  marks: {
    [k: string]: string;
  };
  powers: {
    [k: string]: string;
  };
  emperors: string[];
  descriptions: {
    [k: string]: string[];
  };
  wants: string[];
  meanings: {
    [k: string]: AnyCard | OfType | WithKeyword | Named;
  };
  brings: {
    [k: string]: string[];
  };
  emblems: {
    [k: string]: string;
  };
  most_seats: number;
  labels: {
    [k: string]: string;
  };
  offers: {
    [k: string]: string;
  };
  glossary: {
    [k: string]: (
      | "at_drop"
      | "attempter"
      | "bounty"
      | "captain"
      | "catalyst"
      | "coal"
      | "combat_roll"
      | "emperor"
      | "exhaust"
      | "manifest"
      | "opposed"
      | "party"
      | "ready"
    )[];
  };
}
export interface Faction {
  name: string;
  emblem: string;
  logo: string;
}
export interface Face {
  id: string;
  name: string;
  type: "crew" | "interrupt" | "mission" | "personal_tech" | "ship" | "ship_tech";
  copies: number;
  text: string;
  emblem: string;
  flavour: string;
  manual: boolean;
  origin: string;
  plays_as: string;
  picture?: string;
  faction?: string | null;
  keywords?: string[];
  tech_rating?: number;
  crew_rating?: number;
  victory_total?: number;
  offense?: number;
  defense?: number;
  coal?: number;
  requires?: string[];
  special?: boolean;
  victory_points?: number;
  bounty?: number;
  bounty_deck?: "catalyst" | "manifest";
  keepable?: boolean;
}
export interface Price {
  coal: number;
  roll: number;
  ship_rolls: boolean;
  no_aid: boolean;
  sacrifice: string;
  reward: string;
}
export interface OfType {
  kind: "type";
  type: "crew" | "interrupt" | "mission" | "personal_tech" | "ship" | "ship_tech";
}
export interface WithKeyword {
  kind: "keyword";
  keyword: string;
}
export interface Named {
  kind: "card";
  card: string;
}
export interface Mistake {
  column:
    | (
        | "bounty"
        | "coal"
        | "copies"
        | "crew_rating"
        | "defense"
        | "emblem"
        | "faction"
        | "flavour"
        | "id"
        | "keepable"
        | "keywords"
        | "logo"
        | "manual"
        | "name"
        | "offense"
        | "picture"
        | "plays_as"
        | "tech_rating"
        | "text"
        | "type"
        | "victory_points"
        | "victory_total"
      )
    | null;
  text: string;
}
/**
 * It takes the place of so many characters before the caret.
 */
export interface Completion {
  words: string;
  replaces: number;
}
export interface CardsMissing {
  code: "cards_missing";
}
/**
 * The players have dealt with a card's manual text.
 */
export interface CarriedOut {
  type: "CarriedOut";
  reminder: number;
}
export interface CatalystInDeck {
  code: "catalyst_in_deck";
  line: number;
  card: string;
  name: string;
}
/**
 * Effects kept setting each other off, and the rest of them were dropped.
 */
export interface ChainStopped {
  type: "ChainStopped";
  card: string;
}
export interface ChairGone {
  code: "chair_gone";
}
export interface ChairView {
  name: string;
  bot: boolean;
  host: boolean;
  connected: boolean;
  away: boolean;
  ship: string | null;
  deck: string | null;
  offered: string[];
  id: number;
  captain: ("bombast" | "grubb" | "lumen" | "marchpane" | "meg" | "sallow" | "sprocket" | "thrale" | "vesper") | null;
  owes: number[];
  resents: number[];
  gave_up: boolean;
}
/**
 * What to do to the last scene to get the next; see `patches.Patch`.
 */
export interface Changed {
  type: "Changed";
  set?: {
    [k: string]: unknown;
  };
  splice?: {
    [k: string]: unknown[];
  };
  pages?: Page[];
}
export interface Page {
  number: number;
  entries: (
    | Ordered
    | Plucked
    | Seen
    | Moved
    | Shuffled
    | Rolled
    | TurnBegan
    | TurnSkipped
    | SkipOwed
    | OrderReversed
    | PhaseBegan
    | CrewTurned
    | Triggered
    | KeywordsChosen
    | Cancelled
    | RollChanged
    | CombatSettled
    | TollRefused
    | Offered
    | Declined
    | Traded
    | PromiseNoted
    | AidCalled
    | AidOffered
    | CallEnded
    | AttemptBegan
    | AttemptFailed
    | MissionCompleted
    | ChainStopped
    | GameEnded
    | Marked
    | Looked
    | Reordered
    | Saved
    | PointsGained
    | PointsChanged
    | NotPlayed
    | Objected
    | Said
    | Remarked
    | VoteEnded
    | TakenBack
    | Presence
    | ByHand
    | Reseated
    | Unanswered
    | TimeRanOut
    | Rewound
    | Laid
  )[];
}
/**
 * A shuffle's result, top card last. A `pile` of -1 is the Ships.
 */
export interface Ordered {
  type: "Ordered";
  pile: number;
  tick: number;
  order: string[];
}
export interface Plucked {
  type: "Plucked";
  tick: number;
  hand: string[];
  card: string;
}
/**
 * Which card the face-down `Moved` just before this was.
 */
export interface Seen {
  type: "Seen";
  seats: number[];
  card: string;
}
export interface Moved {
  type: "Moved";
  card: string | null;
  back: "catalyst" | "manifest";
  source: Place;
  target: Place;
  why:
    | "bounty"
    | "captain"
    | "coal"
    | "completed"
    | "correction"
    | "deal"
    | "draw"
    | "drop"
    | "effect"
    | "give"
    | "loss"
    | "move"
    | "no_room"
    | "overboard"
    | "overheat"
    | "play"
    | "recall"
    | "resolved"
    | "resurrect"
    | "salvage"
    | "search"
    | "steal"
    | "swap"
    | "trade"
    | "will"
    | "with_bearer";
}
export interface Shuffled {
  type: "Shuffled";
  deck: "catalyst" | "manifest";
  with_discards: boolean;
}
/**
 * `tick` is None for a die that a position supplied.
 */
export interface Rolled {
  type: "Rolled";
  seat: number;
  die: number;
  purpose: "combat" | "effect" | "emperor" | "first_turn" | "tie_break" | "will";
  tick: number | null;
}
export interface TurnBegan {
  type: "TurnBegan";
  seat: number;
  round: number;
}
export interface TurnSkipped {
  type: "TurnSkipped";
  seat: number;
}
export interface SkipOwed {
  type: "SkipOwed";
  seat: number;
}
export interface OrderReversed {
  type: "OrderReversed";
}
export interface PhaseBegan {
  type: "PhaseBegan";
  phase:
    | "draw_catalyst"
    | "draw_manifest"
    | "first_drop"
    | "mission_attempt"
    | "open_trading"
    | "pirate_trading"
    | "ready"
    | "second_drop";
}
export interface CrewTurned {
  type: "CrewTurned";
  seat: number;
  crew: number[];
  cards: string[];
  exhausted: boolean;
}
export interface Triggered {
  type: "Triggered";
  seat: number;
  card: string;
  when:
    | "aid"
    | "any_pirate_trade"
    | "any_trade"
    | "attempt"
    | "bounty"
    | "burned"
    | "combat_lost"
    | "combat_won"
    | "crew_dropped"
    | "crew_lost"
    | "discarded"
    | "drop"
    | "exhaust"
    | "exhausted"
    | "failure"
    | "game_start"
    | "gets_aid"
    | "gives_aid"
    | "interrupt"
    | "lent"
    | "mission"
    | "mission_failed"
    | "open_trade"
    | "paid_coal"
    | "party"
    | "personal_lost"
    | "personal_won"
    | "phase"
    | "pirate_trade"
    | "price"
    | "roll_failed"
    | "rolled_one"
    | "rolled_six"
    | "sent"
    | "ship_lost"
    | "ship_won"
    | "tech_dropped"
    | "tech_lost"
    | "trade"
    | "turn"
    | "turn_end"
    | "use";
}
export interface KeywordsChosen {
  type: "KeywordsChosen";
  seat: number;
  card: string;
  keywords: string[];
}
export interface RollChanged {
  type: "RollChanged";
  by: number;
}
export interface CombatSettled {
  type: "CombatSettled";
  card: string;
  scores: Score[];
}
/**
 * A roll worked out: `total` has to reach `against`, or to beat it in an opposed roll.
 */
export interface Score {
  roll: Roll;
  total: number;
  against: number;
  won: boolean;
}
export interface TollRefused {
  type: "TollRefused";
  seat: number;
  coal: number;
}
export interface Offered {
  type: "Offered";
  terms: Terms;
}
export interface Declined {
  type: "Declined";
  terms: Terms;
}
export interface Traded {
  type: "Traded";
  terms: Terms;
  pirate: boolean;
}
export interface PromiseNoted {
  type: "PromiseNoted";
  promise: Promise;
}
export interface Promise {
  by: number;
  to: number;
  kind: "aid" | "bounty";
  status: "broken" | "kept" | "open";
}
export interface MissionCompleted {
  type: "MissionCompleted";
  seat: number;
  mission: string;
  helper: number | null;
  victory_points: number;
}
export interface GameEnded {
  type: "GameEnded";
  winner: number;
  ending: "concession" | "emperors" | "idle" | "missions_gone" | "out_of_time" | "victory";
}
export interface Marked {
  type: "Marked";
  seat: number;
}
/**
 * A seat has seen a hand, or the top of a deck. `cards` are named if they were revealed.
 */
export interface Looked {
  type: "Looked";
  seat: number;
  place: Place;
  deck: ("catalyst" | "manifest") | null;
  cards: string[];
}
/**
 * A deck's new order, top card last.
 */
export interface Reordered {
  type: "Reordered";
  pile: number;
  order: string[];
}
export interface Saved {
  type: "Saved";
  card: string;
  by: string;
}
/**
 * From a card's effect, and for good.
 */
export interface PointsGained {
  type: "PointsGained";
  seat: number;
  card: string;
  points: number;
  victory_points: number | null;
}
/**
 * Any other change, as when a card that is worth points comes aboard or leaves.
 */
export interface PointsChanged {
  type: "PointsChanged";
  seat: number;
  by: number;
  victory_points: number;
}
/**
 * Another Interrupt came first, and left this one nothing to answer. It stays in the hand.
 */
export interface NotPlayed {
  type: "NotPlayed";
  seat: number;
  card: string;
}
/**
 * A bot tells a person why it turned them down.
 */
export interface Objected {
  type: "Objected";
  seat: number;
  to: number;
  why: "final" | "has_none" | "leader" | "needs_it" | "no_use" | "too_close" | "too_little" | "wary" | "wronged";
  captain: ("bombast" | "grubb" | "lumen" | "marchpane" | "meg" | "sallow" | "sprocket" | "thrale" | "vesper") | null;
  grudge: boolean;
}
/**
 * A quick phrase has no text, so that each reader has it in their own language.
 */
export interface Said {
  type: "Said";
  seat: number;
  name: string;
  text: string;
  phrase: ("anyone_trading" | "deal" | "no_chance" | "owe_you" | "stop_the_leader" | "well_played") | null;
}
/**
 * A bot's table talk. `turn` picks among its captain's lines on the subject.
 *
 * Once it is made, it has a captain and a subject. The logs of table records of format 1, and
 * some game files of format 1, give only a `temper` and an `occasion`, which are never written.
 */
export interface Remarked {
  type: "Remarked";
  seat: number;
  turn: number;
  captain: ("bombast" | "grubb" | "lumen" | "marchpane" | "meg" | "sallow" | "sprocket" | "thrale" | "vesper") | null;
  subject:
    | (
        | "attacked"
        | "attacking"
        | "avenging"
        | "betrayed"
        | "betraying"
        | "closing_in"
        | "greeting"
        | "helping"
        | "losing"
        | "repaying"
        | "scoring"
        | "thanking"
        | "thwarted"
        | "trading"
        | "winning"
      )
    | null;
  about: number;
  card: string;
  temper?: "greedy" | "honest" | "treacherous";
  occasion?:
    | "attacked"
    | "attacking"
    | "avenging"
    | "betrayed"
    | "betraying"
    | "closing_in"
    | "greeting"
    | "helping"
    | "losing"
    | "repaying"
    | "scoring"
    | "thanking"
    | "thwarted"
    | "trading"
    | "winning";
}
export interface VoteEnded {
  type: "VoteEnded";
  by: number;
  motion: TakeBack | StandIn | ChangeClock | MoveCard | DealCard | TurnCard;
  carried: boolean;
  by_host: boolean;
  ending: "decided" | "lapsed" | "withdrawn";
  move: NamedMove | null;
}
/**
 * What everyone may know of a move: the question that it answered, and any card it showed.
 */
export interface NamedMove {
  version: number;
  topic:
    | (
        | "answer_call"
        | "answer_offer"
        | "answer_pirate"
        | "arrange"
        | "bearer"
        | "chance"
        | "choose"
        | "coal"
        | "drop"
        | "emperor"
        | "exhaust"
        | "extra_drop"
        | "floor"
        | "honour"
        | "keywords"
        | "look"
        | "loss"
        | "make_room"
        | "may"
        | "mission"
        | "name_keyword"
        | "offer"
        | "open_trading"
        | "overboard"
        | "overheat"
        | "partner"
        | "party"
        | "pick_aid"
        | "pick_card"
        | "pick_pirate"
        | "pirate_offer"
        | "pirate_trading"
        | "play_or_keep"
        | "ready"
        | "recall"
        | "restore"
        | "resurrect"
        | "rival"
        | "roller"
        | "salvage"
        | "search"
        | "steal"
        | "use"
        | "will"
      )
    | null;
  kind: "attempt" | "choice" | "drop" | "interrupt" | "trade";
  card: string;
}
export interface TakenBack {
  type: "TakenBack";
  seat: number;
  returned: string[];
  undone: number;
}
export interface Presence {
  type: "Presence";
  seat: number;
  change: "returned" | "stood_in";
}
/**
 * It has names, since a chair can change its player, and in the lobby its place.
 */
export interface Reseated {
  type: "Reseated";
  name: string;
  change: "conceded" | "hosts" | "left" | "moved" | "removed" | "took_over";
  replaced: string;
  seat: number | null;
}
/**
 * An offer has gone without its receiver's word.
 */
export interface Unanswered {
  type: "Unanswered";
  by: number;
  to: number;
  why: "standing_order" | "timed_out";
}
/**
 * Only in the logs of records of format 2, where a game that ran out of time is conceded.
 */
export interface TimeRanOut {
  type: "TimeRanOut";
}
/**
 * Where in the log a take-back returned to. It counts secret entries, so it is never sent.
 */
export interface Rewound {
  type: "Rewound";
  entries: number;
}
/**
 * The packed game that play began from, if not from a deal. It holds every hand.
 */
export interface Laid {
  type: "Laid";
  game: string;
}
/**
 * Cards are matched by their ids.
 */
export interface Changes {
  added: string[];
  removed: string[];
  changed: string[];
  differences: {
    [k: string]: Difference[];
  };
  names: {
    [k: string]: string;
  };
}
export interface Difference {
  field:
    | "coal"
    | "copies"
    | "crew_rating"
    | "defense"
    | "emblem"
    | "faction"
    | "flavour"
    | "keepable"
    | "keywords"
    | "logo"
    | "manual"
    | "name"
    | "offense"
    | "picture"
    | "plays_as"
    | "tech_rating"
    | "text"
    | "type"
    | "victory_points"
    | "victory_total";
  before: boolean | number | string | string[] | null;
  after: boolean | number | string | string[] | null;
}
/**
 * What came of reading a set's rows. Rows are named by their keys.
 */
export interface Check {
  mistakes: {
    [k: string]: Mistake[];
  };
  warnings: string[];
  ids: {
    [k: string]: string;
  };
  keywords: string[];
  factions: Faction[];
}
/**
 * An action, what it would discard, and the choices that would complete it.
 */
export interface Choice {
  action: Action;
  discards?: string[];
  odds?: number | null;
  coal?: number;
  party?: number[];
  question?: Question | null;
  then?: Choice[];
  lacks_coal?: number;
  target?: Place | null;
  says?: string;
}
export interface Question {
  topic:
    | "answer_call"
    | "answer_offer"
    | "answer_pirate"
    | "arrange"
    | "bearer"
    | "chance"
    | "choose"
    | "coal"
    | "drop"
    | "emperor"
    | "exhaust"
    | "extra_drop"
    | "floor"
    | "honour"
    | "keywords"
    | "look"
    | "loss"
    | "make_room"
    | "may"
    | "mission"
    | "name_keyword"
    | "offer"
    | "open_trading"
    | "overboard"
    | "overheat"
    | "partner"
    | "party"
    | "pick_aid"
    | "pick_card"
    | "pick_pirate"
    | "pirate_offer"
    | "pirate_trading"
    | "play_or_keep"
    | "ready"
    | "recall"
    | "restore"
    | "resurrect"
    | "rival"
    | "roller"
    | "salvage"
    | "search"
    | "steal"
    | "use"
    | "will";
  card?: string;
  what?: ("card" | "crew" | "hand" | "personal_tech" | "ship_tech" | "tech") | null;
  moment?: ("attempt" | "interrupt" | "phase" | "resolved" | "roll") | null;
  party?: number[];
  lacking?: string[];
  terms?: Terms | null;
  bids?: Terms[];
  aids?: Aid[];
  promise?: Promise | null;
  cards?: number;
  coal?: number;
  number?: number;
  drops?: number;
  keywords?: number;
  bounty?: number;
  points?: number;
  verb?:
    | ("bottom" | "choose" | "discard" | "exhaust" | "give" | "play" | "ready" | "return" | "shuffle" | "take" | "top")
    | null;
}
/**
 * For a bot's chair. If another bot is that captain, the two change places.
 */
export interface ChooseCaptain {
  type: "ChooseCaptain";
  chair: number;
  captain: "bombast" | "grubb" | "lumen" | "marchpane" | "meg" | "sallow" | "sprocket" | "thrale" | "vesper";
}
/**
 * `deck` is a deck list; with none, a starter is dealt.
 */
export interface ChooseDeck {
  type: "ChooseDeck";
  seat?: number | null;
  deck?: string;
  chair?: number | null;
}
export interface ChooseShip {
  type: "ChooseShip";
  seat?: number | null;
  ship?: string | null;
  chair?: number | null;
}
/**
 * `seat` lets one of several people on a device claim without showing their hand.
 */
export interface Claim {
  type: "Claim";
  what: "chance" | "floor";
  on?: boolean;
  seat?: number | null;
}
/**
 * `id` is the sender's own, and `version` that of the scene on which the intent was formed.
 */
export interface Request {
  type: "Request";
  id: string;
  version: number;
  intent:
    | Sit
    | Rename
    | ChooseShip
    | ChooseCaptain
    | ChooseDeck
    | AddBot
    | Unseat
    | SetOption
    | Advertise
    | Start
    | Act
    | Embark
    | Help
    | Pirate
    | Bid
    | SkipTo
    | Haggle
    | Undo
    | Propose
    | Accept
    | Dismiss
    | Want
    | Sell
    | Claim
    | Say
    | SetPace
    | SetAway
    | AfterFault
    | PlayNext
    | PassUntilTurn
    | Hurry
    | SetPreference
    | MoreTime
    | SitOut
    | CarriedOut
    | Preview
    | WhereTo
    | TryParty
    | Hint
    | Ask
    | Ballot
    | Withdraw
    | AskForSeat
    | Admit
    | HandOver
    | Remove
    | Leave
    | Forget
    | Redeem
    | IssueTicket
    | Rematch
    | TakeLesson;
}
/**
 * `another` adds a second person on the same device. With `advertised`, it takes only a seat
 * that is still on offer to strangers.
 */
export interface Sit {
  type: "Sit";
  name: string;
  another?: boolean;
  advertised?: boolean;
}
/**
 * Here and below, a program may give the number of a `seat` in place of the id of a `chair`.
 *
 * The id is safer, since seats are numbered afresh when someone is removed.
 */
export interface Rename {
  type: "Rename";
  seat?: number | null;
  name?: string;
  chair?: number | null;
}
export interface Unseat {
  type: "Unseat";
  seat?: number | null;
  chair?: number | null;
}
/**
 * A field of the settings, or of their house rules.
 */
export interface SetOption {
  type: "SetOption";
  name: string;
  value: boolean | number | string | string[] | null;
  on?: boolean | null;
}
export interface Start {
  type: "Start";
}
export interface Embark {
  type: "Embark";
  mission: string;
  /**
   * @maxItems 40
   */
  party: number[];
  call?: boolean;
  coal?: number;
}
export interface Help {
  type: "Help";
  /**
   * @maxItems 40
   */
  crew: number[];
  share?: number;
  /**
   * @maxItems 2
   */
  demands?: ("aid" | "bounty")[];
  coal?: number;
  rolls?: boolean;
  /**
   * @maxItems 20
   */
  decks?: ("catalyst" | "manifest")[];
}
export interface Pirate {
  type: "Pirate";
  /**
   * @maxItems 8
   */
  cards: string[];
  wants: number;
}
/**
 * Pass the phases before an attempt or a Second Drop, and make it; with None, end the turn.
 */
export interface SkipTo {
  type: "SkipTo";
  move: (Embark | Act) | null;
  pirate_trading?: boolean;
}
/**
 * Ask a bot that has offered aid to take less of the Bounty.
 */
export interface Haggle {
  type: "Haggle";
  seat: number;
}
export interface Undo {
  type: "Undo";
}
export interface Propose {
  type: "Propose";
  to: number;
  /**
   * @maxItems 8
   */
  cards: string[];
  /**
   * @maxItems 8
   */
  gives: string[];
  /**
   * @maxItems 8
   */
  wants: string[];
  /**
   * @maxItems 2
   */
  promises?: ("aid" | "bounty")[];
  /**
   * @maxItems 2
   */
  demands?: ("aid" | "bounty")[];
  counters?: number | null;
}
/**
 * Decline an offer, or withdraw one's own.
 */
export interface Dismiss {
  type: "Dismiss";
  offer: number;
}
export interface Want {
  type: "Want";
  want: string | null;
}
/**
 * Show a card, and ask what the table would give for it.
 */
export interface Sell {
  type: "Sell";
  card: string;
}
export interface Say {
  type: "Say";
  text?: string;
  phrase?: ("anyone_trading" | "deal" | "no_chance" | "owe_you" | "stop_the_leader" | "well_played") | null;
}
export interface SetPace {
  type: "SetPace";
  pace: "fast" | "instant" | "normal" | "slow";
}
export interface SetAway {
  type: "SetAway";
  away: boolean;
}
/**
 * Play an Interrupt at the first chance that allows it; with None, don't after all.
 */
export interface PlayNext {
  type: "PlayNext";
  card: string | null;
}
export interface PassUntilTurn {
  type: "PassUntilTurn";
  on?: boolean;
}
/**
 * Cut short the pause that lets a bot's move be followed.
 */
export interface Hurry {
  type: "Hurry";
}
export interface SetPreference {
  type: "SetPreference";
  name: string;
  value: boolean | number | string | string[] | null;
  on?: boolean | null;
}
/**
 * Start one's own clock again, once in a turn.
 */
export interface MoreTime {
  type: "MoreTime";
}
/**
 * Pass every chance to Interrupt in the rest of this turn, even against a win.
 */
export interface SitOut {
  type: "SitOut";
  version: number;
}
export interface Preview {
  type: "Preview";
  move: Act | Embark | Help | Pirate | Bid | Propose | Accept;
}
export interface WhereTo {
  type: "WhereTo";
  card: string;
}
export interface TryParty {
  type: "TryParty";
  mission: string;
  /**
   * @maxItems 40
   */
  party: number[];
}
export interface Hint {
  type: "Hint";
}
export interface Withdraw {
  type: "Withdraw";
  vote: number;
}
/**
 * Make another person the host.
 */
export interface HandOver {
  type: "HandOver";
  chair: number;
}
/**
 * For good: that player can't come back, even to watch. In a game, a bot takes the seat.
 */
export interface Remove {
  type: "Remove";
  chair: number;
}
/**
 * For good: a bot takes the seat. The game ends if the last person leaves, or one of two seats
 * concedes.
 */
export interface Leave {
  type: "Leave";
  chair: number;
  concede?: boolean;
}
/**
 * Take the game off this device's list, leaving it first if it is not over.
 */
export interface Forget {
  type: "Forget";
}
export interface Redeem {
  type: "Redeem";
  ticket: string;
}
export interface IssueTicket {
  type: "IssueTicket";
}
export interface Rematch {
  type: "Rematch";
}
export interface TakeLesson {
  type: "TakeLesson";
  lesson: number;
}
/**
 * On a shared device: whose hand to show, or None for the curtain.
 */
export interface Show {
  type: "Show";
  seat: number | null;
}
/**
 * Asks for the pages of the log before this one.
 */
export interface Earlier {
  type: "Earlier";
  before: number;
}
export interface Ping {
  type: "Ping";
}
export interface ClockStandsIn {
  code: "clock_stands_in";
}
export interface CloseLeague {
  type: "CloseLeague";
  league: number;
}
/**
 * For a member, it changes their name.
 */
export interface JoinClub {
  type: "JoinClub";
  name: string;
}
export interface DropMember {
  type: "DropMember";
  member: number;
}
export interface MakeOrganiser {
  type: "MakeOrganiser";
  member: number;
}
export interface SetUpClub {
  type: "SetUpClub";
  name: string;
  settings: Settings;
}
export interface Settings {
  seats: number;
  choose_ships: boolean;
  fast_start: boolean;
  rules: HouseRules;
  clock: "brisk" | "day" | "none" | "relaxed" | "three_days" | "week";
  pace: "fast" | "instant" | "normal" | "slow";
  bot: string;
  variant: "retribution" | "standard";
  /**
   * @minItems 1
   * @maxItems 6
   */
  sets: string[];
  ship_offers: number;
}
export interface HouseRules {
  make_room: boolean;
  six_succeeds: boolean;
  emperor_returns: boolean;
}
/**
 * It names the night and the round that it is to begin, so a second press is refused.
 */
export interface SeatRound {
  type: "SeatRound";
  league: number;
  round: number;
  /**
   * @maxItems 200
   */
  members: number[];
  planned?: number;
}
/**
 * For a league table whose game was finished on paper, or whose result is wrong.
 */
export interface EnterResult {
  type: "EnterResult";
  league: number;
  round: number;
  table: number;
  places: {
    [k: string]: number;
  };
}
export interface ClubFull {
  code: "club_full";
  most: number;
}
export interface ClubGame {
  code: string;
  ended: number;
  placings: Placing[];
  rated: boolean;
  league_table: never[] | null;
  entered_by: string;
  title: string;
}
export interface Placing {
  name: string;
  place: number;
  member: number | null;
  change: number;
  absence: ("late" | "left" | "stood_in") | null;
}
export interface ClubName {
  id: string;
  name: string;
}
export interface ClubView {
  id: string;
  name: string;
  link: string;
  you: number | null;
  settings: Settings;
  members: MemberView[];
  tables: OpenTable[];
  games: ClubGame[];
  leagues: LeagueView[];
  has_earlier: boolean;
  link_withdrawn: boolean;
}
export interface MemberView {
  id: number;
  name: string;
  organiser: boolean;
  rating: number;
  games: number;
  wins: number;
}
export interface OpenTable {
  summary: Summary;
  own: boolean;
}
export interface Summary {
  code: string;
  stage: "lobby" | "over" | "playing";
  names: string[];
  round: number;
  winner: number | null;
  updated: number;
  awaited: boolean;
  expires: number | null;
  title: string;
  choosing_ships: boolean;
  stood_in: boolean;
  occasion: (BuiltInVoyage | TodaysVoyage | NumberedPuzzle | PlayingOn | TryingACard | LeagueGame) | null;
}
export interface TodaysVoyage {
  type: "TodaysVoyage";
  counts: boolean;
}
export interface NumberedPuzzle {
  type: "NumberedPuzzle";
  number: number;
}
export interface PlayingOn {
  type: "PlayingOn";
  round: number;
}
export interface TryingACard {
  type: "TryingACard";
  name: string;
  place: "deck" | "hand" | "hand_with_stops" | "missions" | "ship";
  playable: boolean;
}
/**
 * Its round and its table are counted from 1.
 */
export interface LeagueGame {
  type: "LeagueGame";
  club: string;
  round: number;
  table: number;
}
export interface LeagueView {
  number: number;
  begun: number;
  planned: number;
  closed: boolean;
  rounds: SeatedTable[][];
  standings: Standing[];
  over: boolean;
}
export interface SeatedTable {
  members: number[];
  over: boolean;
  seats: number;
  places: {
    [k: string]: number;
  };
  entered_by: string;
}
export interface Standing {
  member: number;
  name: string;
  place: number;
  points: number;
  wins: number;
  games: number;
}
export interface CoalTooMuch {
  code: "coal_too_much";
}
/**
 * What a list says of a set or a deck, without opening it.
 */
export interface Contents {
  cards: number;
  unfinished: number;
  replaces: string[];
  text: string;
  sets: string[];
  loose: Loose[];
}
/**
 * A name in a deck's list that does not at present mean what the set would take it for.
 *
 * With a `row`, the deck holds that row's card, which is unfinished, removed, or can't yet be
 * written under its new name. With none, the name means another set's card, though this set has
 * since been given one of the same name.
 */
export interface Loose {
  set: string;
  name: string;
  row: string;
}
export interface CrewView {
  serial: number;
  card: string;
  exhausted: boolean;
  tech: string[];
  keywords: string[];
  tech_rating: number;
  offense: number;
  defense: number;
  free_slots: number;
}
export interface CutShort {
  code: "cut_short";
}
export interface DamagedSavedFile {
  code: "damaged_saved_file";
  part: string;
  problem: string;
}
export interface DamagedTable {
  code: "damaged_table";
  problem: string;
}
export interface DatabaseAway {
  code: "database_away";
}
export interface DatabaseDamaged {
  code: "database_damaged";
}
export interface Deadline {
  seat: number;
  at: number;
}
export interface Deck {
  kind: "deck";
  format?: number;
  name: string;
  text: string;
  /**
   * @maxItems 6
   */
  sets: string[];
}
export interface DeckFileTooLong {
  code: "deck_file_too_long";
  longest: number;
}
/**
 * A list as read, legal or not. `power` is empty while every card is Neutral.
 */
export interface DeckList {
  name: string;
  ship: string | null;
  cards: {
    [k: string]: number;
  };
  power: string;
  problems: (
    | DeckListTooLong
    | UnknownDeckFormat
    | UnknownCard
    | MisspeltCard
    | SecondShip
    | CatalystInDeck
    | NoShip
    | WrongDeckSize
    | SeveralPowers
    | TooManyCopies
  )[];
  unread: string[];
}
export interface DeckListTooLong {
  code: "deck_list_too_long";
  longest: number;
}
export interface UnknownDeckFormat {
  code: "unknown_deck_format";
  line: number;
  newest: number;
}
export interface UnknownCard {
  code: "unknown_card";
  line: number;
  given: string;
}
export interface MisspeltCard {
  code: "misspelt_card";
  line: number;
  given: string;
  meant: string;
}
export interface SecondShip {
  code: "second_ship";
  line: number;
}
export interface NoShip {
  code: "no_ship";
}
export interface WrongDeckSize {
  code: "wrong_deck_size";
  wanted: number;
  size: number;
}
export interface SeveralPowers {
  code: "several_powers";
  labels: string[];
}
export interface TooManyCopies {
  code: "too_many_copies";
  card: string;
  name: string;
  most: number;
  copies: number;
}
export interface DeckQuestion {
  sets: string;
  text: string;
}
export interface DeviceView {
  id: string;
  agent: string;
  seen: number;
}
/**
 * Why a player no longer has a chair.
 */
export interface Displaced {
  chair: number;
  why: "given_away" | "moved" | "removed";
  at: number;
}
export interface DropMade {
  code: "drop_made";
}
/**
 * Only the cells that have changed since `revision`. Sent twice, it changes nothing more.
 */
export interface Edit {
  revision?: number;
  name?: string | null;
  /**
   * @maxItems 5200
   */
  rows?: Row[];
  /**
   * @maxItems 5200
   */
  removed?: string[];
  text?: string | null;
  sets?: string[] | null;
  note?: string;
  editor?: string | null;
  serial?: number;
}
/**
 * Its key stays the same whatever is typed in it, so that two tabs' edits can be merged.
 */
export interface Row {
  cells: {
    [k: string]: string;
  };
  key: string;
}
export interface EmptyAid {
  code: "empty_aid";
}
export interface EmptyHand {
  code: "empty_hand";
}
export interface EmptyMove {
  code: "empty_move";
}
export interface EmptyParty {
  code: "empty_party";
}
export interface EmptyText {
  code: "empty_text";
  what: "club_name" | "message" | "name";
}
export interface EventsDoNotFit {
  code: "events_do_not_fit";
}
/**
 * The body of an HTTP request's refusal.
 */
export interface Failure {
  error: string;
  reason: Reason;
}
export interface IllegalDeck {
  code: "illegal_deck";
  deck: string;
  problems: (
    | DeckListTooLong
    | UnknownDeckFormat
    | UnknownCard
    | MisspeltCard
    | SecondShip
    | CatalystInDeck
    | NoShip
    | WrongDeckSize
    | SeveralPowers
    | TooManyCopies
  )[];
}
export interface NotADeckFile {
  code: "not_a_deck_file";
}
export interface UnknownDeckFileFormat {
  code: "unknown_deck_file_format";
  newest: number;
}
export interface PictureTooLarge {
  code: "picture_too_large";
  megabytes: number;
}
export interface TooManyPixels {
  code: "too_many_pixels";
  millions: number;
}
export interface NotAPicture {
  code: "not_a_picture";
}
export interface TooManyRows {
  code: "too_many_rows";
  most: number;
}
export interface NoRoomForName {
  code: "no_room_for_name";
  longest: number;
}
export interface NoSituation {
  code: "no_situation";
  card: string;
  name: string;
}
export interface NoTypst {
  code: "no_typst";
}
export interface NothingToPrint {
  code: "nothing_to_print";
}
export interface NothingChanged {
  code: "nothing_changed";
}
export interface WrongNumberOfSeats {
  code: "wrong_number_of_seats";
  most: number;
  given: string;
}
export interface TooFewShips {
  code: "too_few_ships";
  seats: number;
}
export interface NoMissions {
  code: "no_missions";
}
export interface NoSuchShip {
  code: "no_such_ship";
  ship: string;
}
export interface ShipTaken {
  code: "ship_taken";
  card: string;
  name: string;
  seats: number;
}
export interface GameOver {
  code: "game_over";
}
export interface NotAnAction {
  code: "not_an_action";
  given: string;
}
export interface NotAChoice {
  code: "not_a_choice";
}
export interface MaskedOut {
  code: "masked_out";
  number: string;
}
export interface SeveralMoves {
  code: "several_moves";
}
export interface UnfinishedMove {
  code: "unfinished_move";
}
export interface NotDroppable {
  code: "not_droppable";
}
export interface NoShipSlot {
  code: "no_ship_slot";
}
export interface NoCrewSlot {
  code: "no_crew_slot";
}
export interface SecondEmperor {
  code: "second_emperor";
}
export interface ShipFull {
  code: "ship_full";
}
export interface NotAnInterrupt {
  code: "not_an_interrupt";
}
export interface WrongTurn {
  code: "wrong_turn";
  own: boolean;
}
export interface WrongMoment {
  code: "wrong_moment";
}
export interface WrongRoll {
  code: "wrong_roll";
}
export interface NeedsRoll {
  code: "needs_roll";
}
export interface NeedsInterrupt {
  code: "needs_interrupt";
}
export interface NeedsAttempt {
  code: "needs_attempt";
}
export interface RollUnsettled {
  code: "roll_unsettled";
}
export interface NoReadyCrew {
  code: "no_ready_crew";
}
export interface NotYourReadyCrew {
  code: "not_your_ready_crew";
}
export interface YouLack {
  code: "you_lack";
  labels: string[];
}
export interface NobodyCanLend {
  code: "nobody_can_lend";
  labels: string[];
}
export interface PartyLacks {
  code: "party_lacks";
  labels: string[];
}
export interface NotEnoughCoal {
  code: "not_enough_coal";
  coal: number;
}
export interface NoHelper {
  code: "no_helper";
}
export interface ShareTooLarge {
  code: "share_too_large";
}
export interface NoPersonalRoll {
  code: "no_personal_roll";
}
export interface NotWithAttempter {
  code: "not_with_attempter";
}
export interface NoPartner {
  code: "no_partner";
}
export interface PartnerHasTooFew {
  code: "partner_has_too_few";
}
export interface Undescribed {
  code: "undescribed";
}
export interface UntrueDescription {
  code: "untrue_description";
}
export interface WrongNumberOfCards {
  code: "wrong_number_of_cards";
  wanted: number;
}
export interface WrongCards {
  code: "wrong_cards";
}
export interface PirateTerms {
  code: "pirate_terms";
}
export interface SwapNotOpen {
  code: "swap_not_open";
}
export interface NotAtRest {
  code: "not_at_rest";
}
export interface NoSuchSeat {
  code: "no_such_seat";
}
export interface NoSuchCrew {
  code: "no_such_crew";
}
export interface MemberNameTaken {
  code: "member_name_taken";
  name: string;
}
export interface NotOrganiser {
  code: "not_organiser";
}
export interface MemberGone {
  code: "member_gone";
}
export interface NotAMember {
  code: "not_a_member";
}
export interface TooFewForLeague {
  code: "too_few_for_league";
}
export interface RoundSeated {
  code: "round_seated";
}
export interface NoSuchLeagueTable {
  code: "no_such_league_table";
}
export interface SeveralWinners {
  code: "several_winners";
}
export interface LeagueNeedsStandard {
  code: "league_needs_standard";
}
export interface NoSuchTurn {
  code: "no_such_turn";
  turns: number;
}
export interface OnlyWatching {
  code: "only_watching";
}
export interface NoHandShown {
  code: "no_hand_shown";
}
export interface NotHost {
  code: "not_host";
}
export interface NotYourSeat {
  code: "not_your_seat";
}
export interface StandInPlaying {
  code: "stand_in_playing";
}
export interface SealedDeal {
  code: "sealed_deal";
}
export interface SailItFirst {
  code: "sail_it_first";
}
export interface SpentTicket {
  code: "spent_ticket";
}
export interface TooManyRequests {
  code: "too_many_requests";
}
export interface RequestOver {
  code: "request_over";
}
export interface NotAPerson {
  code: "not_a_person";
}
export interface NotAGuest {
  code: "not_a_guest";
}
export interface LaidTheTable {
  code: "laid_the_table";
}
export interface OnlyWhoLaidIt {
  code: "only_who_laid_it";
}
export interface RatedGame {
  code: "rated_game";
}
export interface TooManyRemoved {
  code: "too_many_removed";
  most: number;
}
export interface NotForStrangers {
  code: "not_for_strangers";
}
export interface TableFull {
  code: "table_full";
}
export interface SeatsTaken {
  code: "seats_taken";
  seats: number;
}
export interface HostMustStay {
  code: "host_must_stay";
}
export interface UnknownSet {
  code: "unknown_set";
}
export interface NeedsDeck {
  code: "needs_deck";
  name: string;
}
export interface NoSets {
  code: "no_sets";
}
export interface TooManySets {
  code: "too_many_sets";
  most: number;
}
export interface TextTooLong {
  code: "text_too_long";
  what: "club_name" | "message" | "name";
  longest: number;
}
export interface NotStarted {
  code: "not_started";
}
export interface NotPlaying {
  code: "not_playing";
}
export interface NotOver {
  code: "not_over";
}
export interface Halted {
  code: "halted";
}
export interface NotHalted {
  code: "not_halted";
}
export interface MovedOn {
  code: "moved_on";
}
export interface NotYourDecision {
  code: "not_your_decision";
}
export interface NothingToDecide {
  code: "nothing_to_decide";
}
export interface NoSuchLesson {
  code: "no_such_lesson";
}
export interface TradingClosed {
  code: "trading_closed";
}
export interface Shunned {
  code: "shunned";
  name: string;
}
export interface RepeatedOffer {
  code: "repeated_offer";
}
export interface TooManyOffers {
  code: "too_many_offers";
  most: number;
}
export interface NotOfferedToYou {
  code: "not_offered_to_you";
}
export interface NotYourOffer {
  code: "not_your_offer";
}
export interface OfferGone {
  code: "offer_gone";
  why: string;
}
export interface Voting {
  code: "voting";
}
export interface VoteOver {
  code: "vote_over";
}
export interface NotYourVote {
  code: "not_your_vote";
}
export interface NeedsTheAbsent {
  code: "needs_the_absent";
  name: string;
}
export interface TooManyDelays {
  code: "too_many_delays";
  what: "failed_votes" | "offers" | "requests_for_more_time" | "undos";
  most: number;
}
export interface NothingToTakeBack {
  code: "nothing_to_take_back";
}
export interface NothingToUndo {
  code: "nothing_to_undo";
}
export interface ShipNotOffered {
  code: "ship_not_offered";
}
export interface NotABotsAid {
  code: "not_a_bots_aid";
}
export interface UnknownFormat {
  code: "unknown_format";
  thing: "club" | "document" | "game_file" | "log" | "table";
  format: number;
  newest: number;
}
export interface GameFileTooLarge {
  code: "game_file_too_large";
  megabytes: number;
}
export interface GameFileLacksSeats {
  code: "game_file_lacks_seats";
}
export interface GameFileLacksShip {
  code: "game_file_lacks_ship";
  ship: string;
}
export interface NoSuchTable {
  code: "no_such_table";
}
export interface NotStored {
  code: "not_stored";
}
export interface TableFailed {
  code: "table_failed";
}
export interface OtherSite {
  code: "other_site";
}
export interface NotForGuests {
  code: "not_for_guests";
}
export interface UnknownHost {
  code: "unknown_host";
  host: string;
}
export interface MetricsPrivate {
  code: "metrics_private";
}
export interface NotADay {
  code: "not_a_day";
}
export interface NotToday {
  code: "not_today";
  day: string;
}
export interface Unreadable {
  code: "unreadable";
  problem: string;
}
export interface UnknownPushService {
  code: "unknown_push_service";
  service: string;
}
export interface NotOnThisMachine {
  code: "not_on_this_machine";
}
export interface NoSuchAddress {
  code: "no_such_address";
  address: string;
}
export interface PortInUse {
  code: "port_in_use";
  port: string;
}
export interface NoSuchDocument {
  code: "no_such_document";
}
export interface NotYourDocument {
  code: "not_your_document";
}
export interface WouldLoseRows {
  code: "would_lose_rows";
  rows: number;
}
export interface NotRemoved {
  code: "not_removed";
}
export interface NoSuch {
  code: "no_such";
  thing: "club" | "puzzle" | "voyage";
}
export interface SpentKey {
  code: "spent_key";
}
export interface LastWayIn {
  code: "last_way_in";
}
export interface NotInvited {
  code: "not_invited";
}
export interface LatestVersion {
  code: "latest_version";
}
export interface NotASet {
  code: "not_a_set";
}
export interface UnfinishedCard {
  code: "unfinished_card";
}
export interface NotASavedFile {
  code: "not_a_saved_file";
}
export interface NewerSavedFile {
  code: "newer_saved_file";
  format: number;
  newest: number;
}
export interface SavedFileTooLarge {
  code: "saved_file_too_large";
  limit:
    "compared" | "file" | "game_bytes" | "games" | "log_bytes" | "log_games" | "pages" | "part" | "parts" | "unpacked";
  most: number;
}
export interface TooManyDocuments {
  code: "too_many_documents";
  kind: "deck" | "set";
  most: number;
}
export interface TooManyClubs {
  code: "too_many_clubs";
  most: number;
}
export interface OutOfRoom {
  code: "out_of_room";
  megabytes: number;
}
export interface TooManyEdits {
  code: "too_many_edits";
}
export interface LabIsBusy {
  code: "lab_is_busy";
}
export interface MessageTooLong {
  code: "message_too_long";
  most: number;
}
export interface MessageTooDeep {
  code: "message_too_deep";
  most: number;
}
export interface TooManyToPrint {
  code: "too_many_to_print";
  most: number;
}
export interface TooManyMessages {
  code: "too_many_messages";
}
export interface Flooding {
  code: "flooding";
}
export interface TooMuchChat {
  code: "too_much_chat";
}
export interface TooManyNewTables {
  code: "too_many_new_tables";
}
export interface TooManyWrongCodes {
  code: "too_many_wrong_codes";
}
export interface TooManyFiles {
  code: "too_many_files";
}
export interface TooManySubscriptions {
  code: "too_many_subscriptions";
}
export interface TooManyJoins {
  code: "too_many_joins";
}
export interface TooManyReplays {
  code: "too_many_replays";
}
export interface TooManyConnections {
  code: "too_many_connections";
}
export interface TooManyOpenTables {
  code: "too_many_open_tables";
}
export interface TooManyScreens {
  code: "too_many_screens";
}
export interface ServerFull {
  code: "server_full";
}
/**
 * What a file holds. `changes` are from each set that it might be a new version of.
 */
export interface FileReport {
  name: string;
  cards: number;
  problems: string[];
  warnings: string[];
  readable: boolean;
  changes: {
    [k: string]: Changes;
  };
  id: string | null;
}
export interface Forecast {
  chance: number;
  wins: boolean;
  if_paid: boolean;
}
export interface Frame {
  view: View;
  hands: string[][];
  entries: (
    | Ordered
    | Plucked
    | Seen
    | Moved
    | Shuffled
    | Rolled
    | TurnBegan
    | TurnSkipped
    | SkipOwed
    | OrderReversed
    | PhaseBegan
    | CrewTurned
    | Triggered
    | KeywordsChosen
    | Cancelled
    | RollChanged
    | CombatSettled
    | TollRefused
    | Offered
    | Declined
    | Traded
    | PromiseNoted
    | AidCalled
    | AidOffered
    | CallEnded
    | AttemptBegan
    | AttemptFailed
    | MissionCompleted
    | ChainStopped
    | GameEnded
    | Marked
    | Looked
    | Reordered
    | Saved
    | PointsGained
    | PointsChanged
    | NotPlayed
    | Objected
    | Said
    | Remarked
    | VoteEnded
    | TakenBack
    | Presence
    | ByHand
    | Reseated
    | Unanswered
    | TimeRanOut
    | Rewound
    | Laid
  )[];
}
export interface View {
  seat: number | null;
  hand: string[];
  seats: SeatView[];
  piles: PileView[];
  mission_rows: string[][];
  rules: HouseRules;
  round: number;
  attempter: number;
  clockwise: boolean;
  phase:
    | "draw_catalyst"
    | "draw_manifest"
    | "first_drop"
    | "mission_attempt"
    | "open_trading"
    | "pirate_trading"
    | "ready"
    | "second_drop";
  attempt: Attempt | null;
  party_lacks: string[];
  interrupts: Stacked[];
  rolls: Score[];
  promises: Promise[];
  to_act: number | null;
  question: Question | null;
  winner: number | null;
  ending: ("concession" | "emperors" | "idle" | "missions_gone" | "out_of_time" | "victory") | null;
  stakes: Stakes | null;
  forecast: Forecast | null;
}
export interface SeatView {
  ship: string;
  ship_tech: string[];
  crew: CrewView[];
  completed: string[];
  manifest_cards: number;
  catalyst_cards: number;
  victory_points: number;
  victory_total: number;
  crew_rating: number;
  tech_rating: number;
  offense: number;
  defense: number;
  skips: number;
  free_slots: number;
  free_berths: number;
  short: number;
  winning: string[];
  exhausted_cards: string[];
  affected_by: string[];
  ship_keywords: string[];
}
export interface PileView {
  deck: "catalyst" | "manifest";
  owner: number | null;
  cards: number;
  discards: string[];
}
export interface Stacked {
  card: string;
  seat: number;
  cancelled: boolean;
}
/**
 * What release 0.1 kept in a browser: its uploads' digests, and its deck lists.
 */
export interface FromTheBrowser {
  /**
   * @maxItems 100
   */
  uploads?: string[];
  /**
   * @maxItems 200
   */
  decks?: string[];
}
/**
 * What lets a person decide at a glance, and in few presses.
 */
export interface Guide {
  supplies: {
    [k: string]: ("exhausted" | "in_hand" | "lacking" | "ready")[];
  };
  known: string[][];
  can_undo: boolean;
  passing: boolean;
  waiting_card: string | null;
  attempt: Prompt | null;
  second_drop: Prompt | null;
  can_end_turn: boolean;
  mattering: string[];
  suggested: Action[];
  parties: {
    [k: string]: number[];
  };
  ideas: Offer[];
  aid: Aid | null;
  pirate: ("offer" | "swap") | null;
  would_trade: number[];
}
export interface Prompt {
  question: Question;
  choices: Choice[];
  reasons?: {
    [k: string]: Reason;
  };
  suggested?: number[];
  most_coal?: number;
  may_roll?: boolean;
  bounty?: ("catalyst" | "manifest")[];
  shown?: string[];
}
/**
 * The terms, and the cards behind the descriptions in `terms.gives`.
 */
export interface Offer {
  terms: Terms;
  cards: string[];
}
export interface History {
  type: "History";
  pages: Page[];
}
export interface Holdings {
  name: string;
  games: number;
  log_entries: number;
  sets: number;
  decks: number;
  clubs: number;
}
export interface Keys {
  secret: string;
  key: string;
}
export interface LabNews {
  done: number;
  total: number;
  report: string;
  error: string;
}
/**
 * With `against`, two versions are compared.
 */
export interface LabRun {
  sets: string;
  games?: number;
  experiments?: boolean;
  against?: string | null;
}
/**
 * How many things are not in a file, for each reason.
 */
export interface LeftOut {
  in_company: number;
  sealed: number;
  undealt: number;
  oldest: number;
  damaged: number;
}
export interface LessonView {
  name: "aid" | "attempt" | "combat" | "drop" | "equip" | "interrupt" | "pirate" | "trade";
  number: number;
  count: number;
  status: "done" | "missed" | "open";
}
export interface LinkWanted {
  table?: string;
}
export interface Listed {
  id: string;
  kind: "deck" | "set";
  name: string;
  updated: number;
  removed: boolean;
  contents: Contents;
  alias: string;
  link: string;
  link_withdrawn: boolean;
}
export interface LogView {
  book: Logbook;
  achievements: AchievementView[];
}
export interface Logbook {
  format: number;
  games: Logged[];
  totals: {
    [k: string]: number;
  };
  ships: {
    [k: string]: Scoreline;
  };
  captains: {
    [k: string]: Scoreline;
  };
  friends: {
    [k: string]: Scoreline;
  };
  voyages: {
    [k: string]: Visit;
  };
  puzzles: string[];
  achievements: {
    [k: string]: number;
  };
}
export interface Logged {
  code: string;
  ended: number;
  kind: "club" | "daily" | "game" | "practice" | "voyage";
  title: string;
  ship: string;
  place: number;
  rounds: number;
  rivals: string[];
  absence: ("late" | "left" | "stood_in") | null;
  occasion: (BuiltInVoyage | TodaysVoyage | NumberedPuzzle | PlayingOn | TryingACard | LeagueGame) | null;
}
/**
 * Against someone, a win is finishing ahead of them, and a loss behind.
 */
export interface Scoreline {
  name: string;
  games: number;
  wins: number;
  losses: number;
}
/**
 * To a voyage of the campaign.
 */
export interface Visit {
  tries: number;
  stars: number;
  crew: string[];
}
/**
 * One way in which a game departs from its seed. `name` is that of `card` in its set.
 */
export interface Mismatch {
  check:
    | "drawn"
    | "first_dice"
    | "pick"
    | "reordered"
    | "roll"
    | "seed"
    | "settled"
    | "ships"
    | "shuffle"
    | "shuffled_cards"
    | "unfinished"
    | "winner";
  number: number;
  card: string;
  name: string;
}
/**
 * `before` and `after` are the seat's chances of winning, as the `hard` bot judges them.
 */
export interface Moment {
  turn: number;
  round: number;
  attempter: number;
  before: number;
  after: number;
  entries: (
    | Ordered
    | Plucked
    | Seen
    | Moved
    | Shuffled
    | Rolled
    | TurnBegan
    | TurnSkipped
    | SkipOwed
    | OrderReversed
    | PhaseBegan
    | CrewTurned
    | Triggered
    | KeywordsChosen
    | Cancelled
    | RollChanged
    | CombatSettled
    | TollRefused
    | Offered
    | Declined
    | Traded
    | PromiseNoted
    | AidCalled
    | AidOffered
    | CallEnded
    | AttemptBegan
    | AttemptFailed
    | MissionCompleted
    | ChainStopped
    | GameEnded
    | Marked
    | Looked
    | Reordered
    | Saved
    | PointsGained
    | PointsChanged
    | NotPlayed
    | Objected
    | Said
    | Remarked
    | VoteEnded
    | TakenBack
    | Presence
    | ByHand
    | Reseated
    | Unanswered
    | TimeRanOut
    | Rewound
    | Laid
  )[];
  would_drop: string[];
  would_attempt: string[];
}
/**
 * With None, the server stops listening to the network.
 */
export interface NetworkChoice {
  address: string | null;
}
/**
 * `choices` are given only to a page on the server's own machine.
 */
export interface NetworkView {
  invite: string;
  reachable: boolean;
  choices: Address[];
  chosen: string | null;
  closable: boolean;
}
export interface NewClub {
  name: string;
  founder: string;
}
/**
 * Either a document, or the key of a set or a deck to copy.
 */
export interface NewDocument {
  document?: (Sheet | Deck) | null;
  copy?: string | null;
  once?: string | null;
}
export interface Sheet {
  kind: "set";
  format: number;
  name: string;
  /**
   * @maxItems 5200
   */
  rows: Row[];
}
export interface NewTable {
  name?: string;
  settings?: Settings;
  ship?: string | null;
  deck?: string;
  start?: boolean;
  voyage?: boolean;
}
export interface Newcomer {
  name?: string;
}
/**
 * To a Call for Aid on this Mission; or, with none, to a Pirate offer.
 */
export interface NobodyAnswered {
  type: "NobodyAnswered";
  mission: string;
}
export interface OfferEnded {
  type: "OfferEnded";
  terms: Terms;
  why: "accepted" | "cards_gone" | "closed" | "countered" | "declined" | "standing_order" | "timed_out";
}
/**
 * `cards` is for its maker; `usable` and `payment` are for its receiver.
 */
export interface OfferView {
  id: number;
  terms: Terms;
  counters: boolean;
  cards: string[];
  usable: string[];
  payment: string[];
}
export interface Opened {
  id: string;
  own: boolean;
  removed: boolean;
  revision: number;
  versions: Version[];
  document: Sheet | Deck;
  check: Check;
  link: string;
  alias: string;
  link_withdrawn: boolean;
  first_version: number;
  missing_sets: string[];
}
export interface Version {
  number: number;
  note: string;
  updated: number;
  size: number;
}
export interface Output {
  format: "csv" | "images" | "pdf" | "tabletop" | "toml" | "xlsx" | "zip";
  paper?: "a4" | "letter";
  backs?: boolean;
  save_ink?: boolean;
  bleed?: number;
  dpi?: number;
  address?: string;
  only?: string[];
  since?: string | null;
}
export interface Part {
  id: string;
  words: string;
  takes_number: boolean;
  takes_keyword: boolean;
}
/**
 * What a card of one type can be given. `lasting` goes with the moment "always".
 */
export interface Parts {
  moments: Part[];
  deeds: Part[];
  lasting: Part[];
  players: Part[];
  costs: Part[];
  conditions: Part[];
}
export interface Pasted {
  rows: Row[];
  warnings: string[];
}
export interface Picked {
  type: "crew" | "interrupt" | "mission" | "personal_tech" | "ship" | "ship_tech";
  when: string;
  action: string;
  who?:
    | (
        | "attempter"
        | "everyone"
        | "fewest_points"
        | "helper"
        | "leaders"
        | "left"
        | "most_cards"
        | "most_crew"
        | "most_points"
        | "neighbours"
        | "player"
        | "right"
        | "rival"
        | "rivals"
        | "them"
        | "trailers"
        | "you"
      )
    | null;
  cost?: string;
  condition?: string;
  once?: ("game" | "turn") | null;
  number?: number;
  keyword?: string;
}
export interface PlayOn {
  seat: number;
  turn: number;
}
export interface PlayerView {
  devices: DeviceView[];
  key_made: number | null;
}
export interface Pong {
  type: "Pong";
}
export interface Preferences {
  stops: ("attempt" | "interrupt" | "phase" | "roll" | "trading")[];
  patient: boolean;
  shuns: number[];
  mutes: number[];
  asks: "always" | "cards" | "listed";
  /**
   * @maxItems 100
   */
  not_for: string[];
  orders: ("decline_offers" | "decline_pirates" | "pass" | "sell_aid")[] | null;
}
/**
 * What is for the seat on this screen alone.
 */
export interface Private {
  preferences: Preferences;
  claims_chance: boolean;
  claims_floor: boolean;
  can_take_back: boolean;
  lingering: boolean;
  prompt: Prompt | null;
  prospects: Prospect[];
  deadline: number | null;
  guide: Guide | null;
  last_move: NamedMove | null;
  chance_since: boolean;
  more_time: boolean;
  orders: ("decline_offers" | "decline_pirates" | "pass" | "sell_aid")[] | null;
  trade_news: (OfferEnded | NobodyAnswered)[];
}
/**
 * It counts only Ready Crew until the seat has made its attempt, and then all Crew.
 */
export interface Prospect {
  mission: string;
  lacks: string[];
  points: number;
  odds?: number | null;
  wins?: boolean;
  lacks_coal?: number;
}
export interface PushKey {
  key: string;
}
export interface PushKeys {
  p256dh: string;
  auth: string;
}
export interface PuzzleView {
  id: string;
  grade: "easy" | "hard" | "medium";
  solved: boolean;
}
/**
 * A card whose text the players have to carry out, and the seat that it has come up for.
 */
export interface Reminder {
  id: number;
  card: string;
  seat: number;
}
/**
 * It brings whatever the request has changed on the screen that made it.
 */
export interface Reply {
  type: "Reply";
  set?: {
    [k: string]: unknown;
  };
  splice?: {
    [k: string]: unknown[];
  };
  pages?: Page[];
  id: string;
  refusal: string | null;
  answer: Answer;
  reason?: Reason | null;
}
/**
 * `name` is that of someone who would take over a bot. It is granted or dropped at `until`.
 */
export interface RequestView {
  id: number;
  seat: number;
  name: string;
  answered: number[];
  granted: boolean;
  until: number;
}
/**
 * With no version, it comes back from among the removed.
 */
export interface Restore {
  version?: number | null;
}
/**
 * What a take-back would do to one seat.
 */
export interface Reversal {
  seat: number;
  missions: string[];
  leaving: string[];
  returning: string[];
  readied: number;
  hand: number;
}
export interface Review {
  names: string[];
  catalogue: Catalogue;
  frames: Frame[];
  faults: Mismatch[];
  steps: number;
}
/**
 * All that a take-back would undo.
 */
export interface Rewind {
  move: NamedMove;
  turns: number;
  seats: Reversal[];
  die_seen: boolean;
  card_seen: boolean;
  trades: number;
}
export interface SavedKey {
  key: string;
  link: string;
}
/**
 * What a table was laid for, if not for a plain game. Its maker gives it its meaning.
 */
export interface Scenario {
  kind: "club" | "daily" | "practice" | "puzzle" | "try_out" | "voyage";
  key: string;
  title: string;
  brief: string[];
  back: string;
  last_round: number | null;
  ally: Ally | null;
  rematches: boolean;
  sealed_until: number;
  occasion: (BuiltInVoyage | TodaysVoyage | NumberedPuzzle | PlayingOn | TryingACard | LeagueGame) | null;
  harder: string;
}
export interface Scene {
  code: string;
  version: number;
  stage: "lobby" | "over" | "playing";
  cards: string;
  settings: Settings;
  most_seats: number;
  chairs: ChairView[];
  mine: number[];
  seat: number | null;
  hosting: boolean;
  awaited: number[];
  waiting_for: number[];
  view: View | null;
  private: Private | null;
  market_open: boolean;
  offers: OfferView[];
  wishes: Wish[];
  vote: VoteView | null;
  commitment: string;
  seed: string | null;
  rematch: string;
  lesson: LessonView | null;
  fault: ("abandoned" | "halted" | "limping") | null;
  deadlines: Deadline[];
  practice: boolean;
  requests: RequestView[];
  request: number | null;
  displaced: Displaced | null;
  reminders: Reminder[];
  at_rest: boolean;
  scenario: Scenario | null;
  advertised: boolean;
  removable: number[];
}
export interface Wish {
  seat: number;
  want: string;
  selling: boolean;
}
export interface VoteView {
  id: number;
  by: number;
  motion: TakeBack | StandIn | ChangeClock | MoveCard | DealCard | TurnCard;
  undoes_chance: boolean;
  voters: number[];
  ballots: {
    [k: string]: boolean;
  };
  needs: number[];
  rewind: Rewind | null;
  until: number | null;
  halts_play: boolean;
}
export interface Sentence {
  sentence: string;
}
export interface Welcome {
  type: "Welcome";
  invite: string;
  now: number;
  client: string;
}
/**
 * With `afresh`, the pages replace the log instead of continuing it.
 */
export interface Update {
  type: "Update";
  scene: Scene;
  pages: Page[];
  afresh: boolean;
}
/**
 * With `final`, connecting again will not help.
 */
export interface Trouble {
  type: "Trouble";
  reason: Reason;
  final: boolean;
}
/**
 * Asks for a table for one person.
 */
export interface SetOut {
  name?: string;
  pace?: "fast" | "instant" | "normal" | "slow";
}
export interface Shelf {
  documents: Listed[];
  used_bytes: number;
  most_bytes: number;
}
export interface SignIn {
  key: string;
}
export interface SignInLink {
  link: string;
  qr_code: string;
  minutes: number;
}
/**
 * What a key would join: the player on this device, and the key's own.
 */
export interface SignInPreview {
  signed_in: boolean;
  owners: boolean;
  here: Holdings;
  there: Holdings;
}
/**
 * Of a puzzle's solution.
 */
export interface SolutionStep {
  topic:
    | "answer_call"
    | "answer_offer"
    | "answer_pirate"
    | "arrange"
    | "bearer"
    | "chance"
    | "choose"
    | "coal"
    | "drop"
    | "emperor"
    | "exhaust"
    | "extra_drop"
    | "floor"
    | "honour"
    | "keywords"
    | "look"
    | "loss"
    | "make_room"
    | "may"
    | "mission"
    | "name_keyword"
    | "offer"
    | "open_trading"
    | "overboard"
    | "overheat"
    | "partner"
    | "party"
    | "pick_aid"
    | "pick_card"
    | "pick_pirate"
    | "pirate_offer"
    | "pirate_trading"
    | "play_or_keep"
    | "ready"
    | "recall"
    | "restore"
    | "resurrect"
    | "rival"
    | "roller"
    | "salvage"
    | "search"
    | "steal"
    | "use"
    | "will";
  action: Action;
}
export interface Story {
  rounds: number[];
  tallies: Tally[];
  turning_points: TurningPoint[];
}
export interface Tally {
  points: number[];
  dice: number[];
  trades: number;
  aided: number;
  interrupts: number;
  kept: number;
  broken: number;
}
export interface TurningPoint {
  round: number;
  seat: number;
  mission: string;
  took_lead: boolean;
}
/**
 * As a browser's `PushSubscription.toJSON()` gives it.
 */
export interface Subscription {
  endpoint: string;
  keys: PushKeys;
}
/**
 * The table that a request has made.
 */
export interface TableCode {
  code: string;
}
export interface TryOut {
  set: string;
  card: string;
  name?: string;
  back?: string;
}
/**
 * `keywords` and `factions` are those of the card's set.
 */
export interface Typing {
  cells: {
    [k: string]: string;
  };
  /**
   * @maxItems 300
   */
  keywords?: string[];
  /**
   * @maxItems 200
   */
  factions?: Faction[];
  before?: string;
  set?: string;
  document?: string | null;
}
/**
 * What came of reading a set. With problems, it has no `key`.
 */
export interface Upload {
  key: string | null;
  name: string;
  cards: number;
  problems: string[];
  warnings: string[];
}
export interface VoyageView {
  id: string;
  words: string;
  name: string;
  place: number[];
  story: string[];
  twist: string;
  harder: string;
  ending: string;
  rivals: ("bombast" | "grubb" | "lumen" | "marchpane" | "meg" | "sallow" | "sprocket" | "thrale" | "vesper")[];
  tries: number;
  stars: number;
}
