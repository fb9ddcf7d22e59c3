import java.util.Scanner;

public class Main {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextInt()) {
            System.out.println(new Solution().winnerSquareGame(input.nextInt()) ? "true" : "false");
        }
    }
}
