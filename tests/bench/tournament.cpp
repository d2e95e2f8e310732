// Clever play against simple, in mirrored fights of bands from the bestiary. Each band plays both
// sides.
#include "rehearsal/rehearsal.h"
#include "support/bands.h"

#include <QCoreApplication>

#include <cstdio>

using namespace parma;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const int fights = argc > 1 ? QByteArray(argv[1]).toInt() : 500;
    const QList<QStringList> bands{
        {"Flambeau magus", "Standard Soldier", "Standard Soldier"},
        {"Merinita magus", "Standard Soldier"},
        {"Bonisagus magus", "Berserker", "Tough Guy"},
        {"Bjornaer magus", "Hunter", "Grizzled Veteran"},
        {"Criamon magus", "Specialist", "Specialist"},
        {"Ex Miscellanea magus", "Standard Soldier", "Hunter"},
        {"Guernicus magus", "Tremere magus", "Grizzled Veteran", "Standard Soldier"},
        {"Jerbiton magus", "Mercere magus", "Knight (companion)", "Tough Guy"},
        {"Tytalus magus", "Verditius magus", "Berserker", "Standard Soldier", "Hunter"},
        {"Flambeau magus", "Merinita magus", "Bonisagus magus", "Standard Soldier",
         "Standard Soldier", "Specialist"}};
    for (const ResistanceRule rule : {ResistanceRule::Shells, ResistanceRule::Book}) {
        double sum = 0;
        double worst = 1;
        for (const QStringList& band : bands) {
            const Encounter encounter = test::bandsOf(band, band, rule);
            Estimate won;
            for (const bool partyIsClever : {true, false}) {
                const Tally tally =
                    Rehearsal(encounter, {.fights = fights,
                                          .party = partyIsClever ? Play::Clever : Play::Simple,
                                          .foes = partyIsClever ? Play::Simple : Play::Clever})
                        .finish();
                won.count +=
                    tally.shareOf(partyIsClever ? Ending::PartyWins : Ending::FoesWin).count;
                won.of += tally.fights - tally.shareOf(Ending::Undecided).count;
            }
            std::printf("  %3.0f%% of %lld: %s\n", 100 * won.value(), won.of,
                        qPrintable(band.join(", ")));
            sum += won.value();
            worst = std::min(worst, won.value());
        }
        std::printf("%s: clever wins %.1f%% of decided fights on average, and %.0f%% at worst\n",
                    rule == ResistanceRule::Book ? "by the book" : "with shells",
                    100 * sum / static_cast<double>(bands.size()), 100 * worst);
    }
}
