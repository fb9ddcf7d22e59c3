#include "ui/model/text/refusals.h"

#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove {

QString describe(const Refusal& refusal, const QString& found) {
    const QString limit = number(refusal.limit);
    switch (refusal.cause) {
        using enum Refusal::Cause;
    case HeapTooSmall:
        return Tr::tr("%1 is too small. The least allowed here is %2.").arg(found, limit);
    case HeapTooLargeForSum:
        return Tr::tr("%1 is too large to combine with other numbers. The limit is then %2.")
            .arg(found, limit);
    case TooManyHeaps:
        return refusal.limit == 1
                   ? Tr::tr("%1 would be a second pile, and this game has only one.").arg(found)
                   : Tr::tr("There are too many numbers. The limit is %1.").arg(limit);
    case PartIncomplete:
        return Tr::tr("A number is missing after %1. Each part of a position has two numbers in "
                      "this game.")
            .arg(found);
    case GameTooLong:
        return Tr::tr("Misère heaps do not combine by XOR, so they are searched, and the limit of "
                      "that is a total of %1.")
            .arg(limit);
    case SearchTooLarge:
        return Tr::tr("Misère heaps do not combine by XOR, so they are searched, and these lead to "
                      "more than the limit of %1 positions.")
            .arg(limit);
    case TurnOutOfRange:
        return Tr::tr("There is no turn %1. Turns run from 1 to the limit of %2.")
            .arg(found, limit);
    default:
        return Tr::tr("%1 is too large. The limit is %2.").arg(found, limit);
    }
}

QString describeForMethod(const Refusal& refusal, const QString& method) {
    if (refusal.cause == Refusal::Cause::HeapTooLargeForSum) {
        return Tr::tr(
                   "The method “%1” knows only wins and losses, and those are not enough to "
                   "combine several heaps. That takes Grundy values or, in misère play, a search.")
            .arg(method);
    }
    if (refusal.cause == Refusal::Cause::GameTooLong) {
        return Tr::tr("The method “%1” has a limit of %2 moves, and this game may last up to %3.")
            .arg(method, number(refusal.limit), number(refusal.found));
    }
    if (refusal.cause == Refusal::Cause::SearchTooLarge) {
        return Tr::tr("The method “%1” has a limit of %2 positions, and these heaps lead to more.")
            .arg(method, number(refusal.limit));
    }
    return Tr::tr("The method “%1” has a limit of %2, and this position reaches %3.")
        .arg(method, number(refusal.limit), number(refusal.found));
}

QString describeForExplainer(const Refusal& refusal, const QString& method) {
    if (refusal.cause != Refusal::Cause::HeapTooLarge) {
        return describeForMethod(refusal, method);
    }
    return Tr::tr("The explainer shows “%1” up to a limit of %2, and this position reaches %3.")
        .arg(method, number(refusal.limit), number(refusal.found));
}

QString describe(const TooLargeToShow& refusal) {
    switch (refusal.counted) {
    case TooLargeToShow::What::Positions:
        return Tr::tr("This is too large to show: play can reach more than the limit of %1 "
                      "positions. Try a smaller one.")
            .arg(number(refusal.limit));
    case TooLargeToShow::What::Moves:
        return Tr::tr("This is too large to show: it has more than the limit of %1 moves. Try a "
                      "smaller position.")
            .arg(number(refusal.limit));
    case TooLargeToShow::What::Calls:
        break;
    }
    return Tr::tr("With no memo, this search makes more than the limit of 10¹⁸ calls. Try a "
                  "smaller position, or use the memo.");
}

QString describeForDrawing(const Refusal& refusal) {
    return Tr::tr("Up to %1 heaps can be drawn, and this position has %2.")
        .arg(number(refusal.limit), number(refusal.found));
}

} // namespace lastmove
